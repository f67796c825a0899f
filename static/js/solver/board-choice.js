// The dialog with a picture of each board: the named ones, the ready-made ones, and the player's own.

import { boardOf } from "../core/board.js";
import { Position } from "../core/position.js";
import { announce } from "../ui/announcer.js";
import { boards, nameOfBoard, readyMadeStarts } from "../ui/boards.js";
import { showDialog } from "../ui/dialogs.js";
import { find, make } from "../ui/dom.js";
import { miniature } from "../library/miniature.js";
import { Draft } from "./draft.js";
import { replaceDraft } from "./editing.js";

/** @import { Board } from "../core/board.js" */
/** @import { SolverState } from "./state.js" */

/** @param {SolverState} state */
export function showBoards({ draft, drafts, store }) {
  const all = new Set([
    ...boards.values(),
    ...readyMadeStarts().map(({ board }) => board),
    store.openGame.start.board,
    ...drafts.onOtherBoards.map(({ board }) => board),
    draft.board,
  ]);
  find("#board-choices").replaceChildren(...[...all].map((board) => {
    const choice = make("button", miniature(Position.usual(board)), nameOfBoard(board));
    Object.assign(choice, { className: "card", value: board.id });
    choice.dataset.action = "choose-board";
    choice.ariaPressed = String(board === draft.board);
    return choice;
  }));
  showDialog("boards");
}

/**
 * A board opens as the player left it. At first a named board is empty, ready for a copy, and any other
 * has its start.
 * @param {SolverState} state
 * @param {string} id
 */
export function chooseBoard(state, id) {
  const board = /** @type {Board} */ (boardOf(boards, id));
  const left = [state.draft, ...state.drafts.onOtherBoards].find((each) => each.board === board);
  const start = readyMadeStarts().find((each) => each.board === board) ?? Position.usual(board);
  announce(`${nameOfBoard(board)}.`);
  replaceDraft(state, left ?? (boards.has(id) ? Draft.emptyOn(board) : new Draft(start)));
}
