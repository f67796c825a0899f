// The editor's list of boards. After the named boards and the usual shapes come the player's own.

import { boardOf, isDrawn } from "../../core/board.js";
import { find, findAs, setChildren } from "../../ui/dom.js";
import { boards } from "../../ui/load-parts.js";
import { nameOfBoard } from "../../ui/puzzle-titles.js";
import { state } from "../../ui/state.js";
import { unplayedDrafts } from "./unplayed-drafts.js";

/** @import { Board } from "../../core/board.js" */

export const boardChoice = findAs("#editor-boards", HTMLSelectElement);
const alwaysListed = [...boardChoice.options].map(({ value }) => value);

export const chosenBoard = () => /** @type {Board} */ (boardOf(boards, boardChoice.value));

/** @param {Board} chosen */
export function drawBoardChoice(chosen) {
  const met = [state.game.start.board, ...unplayedDrafts().map(({ board }) => board), chosen];
  const own = [...new Set(met)].filter((board) =>
    isDrawn(board) && !alwaysListed.includes(board.id)
  );
  const options = own.map((board) => [nameOfBoard(board), board.id]);
  setChildren(find("#own-boards"), options, ([name, id]) => new Option(name, id));
  boardChoice.value = chosen.id;
}
