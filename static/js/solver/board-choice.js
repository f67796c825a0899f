// The editor's list of boards. After the named boards and the ready-made ones come the player's own.

import { boardOf, isDrawn } from "../core/board.js";
import { Position } from "../core/position.js";
import { boards, nameOfBoard } from "../ui/boards.js";
import { find, findAs, setChildren } from "../ui/dom.js";
import { unplayedDrafts } from "./unplayed-drafts.js";

/** @import { Board } from "../core/board.js" */
/** @import { Context } from "../library/context.js" */

export const boardChoice = findAs("#editor-boards", HTMLSelectElement);
const alwaysListed = [...boardChoice.options].map(({ value }) => value);

/** The start that the chosen board opens on. */
export function chosenStart() {
  const board = /** @type {Board} */ (boardOf(boards, boardChoice.value));
  const { empty } = boardChoice.selectedOptions[0].dataset;
  return empty ? Position.without(board, empty) : Position.usual(board);
}

/**
 * @param {Context} state
 * @param {Board} chosen
 */
export function drawBoardChoice(state, chosen) {
  const met = [
    state.store.openGame.start.board,
    ...unplayedDrafts().map(({ board }) => board),
    chosen,
  ];
  const own = [...new Set(met)].filter((board) =>
    isDrawn(board) && !alwaysListed.includes(board.id)
  );
  const options = own.map((board) => [nameOfBoard(board), board.id]);
  setChildren(find("#own-boards"), options, ([name, id]) => new Option(name, id));
  boardChoice.value = chosen.id;
}
