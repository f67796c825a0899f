// The named boards, which the server describes in each page that needs them.

import { drawnBoard, namedBoard } from "../core/board.js";
import { Position, startOf } from "../core/position.js";
import { t } from "./i18n.js";

/** @import { Board, Boards } from "../core/board.js" */
/** @import { GameJson } from "../core/position.js" */

/** @type {Boards} */
export const boards = new Map();

/**
 * The drawn boards that come with the game, by id: each one's name, and the hole that it starts without.
 * @type {Map<string, {name: string, empty: string}>}
 */
const readyMade = new Map();

export function readBoards() {
  for (const board of dataIn("data-boards")) boards.set(board.id, namedBoard(board));
  for (const board of dataIn("data-ready-made")) readyMade.set(board.id, board);
}

/**
 * The list that the server has put into the page under this attribute.
 * @param {string} attribute
 */
export const dataIn = (attribute) =>
  JSON.parse(document.querySelector(`[${attribute}]`)?.getAttribute(attribute) ?? "[]");

export const readyMadeStarts = () =>
  [...readyMade].map(([id, { empty }]) =>
    Position.without(/** @type {Board} */ (drawnBoard(id)), empty)
  );

/**
 * The start of a game that the server sent.
 * @param {Partial<GameJson>} game
 */
export const startFrom = (game) => /** @type {Position} */ (startOf(boards, game));

/** @param {Board} board */
export function nameOfBoard({ id, name, lattice, holes: { length: size } }) {
  return name ?? readyMade.get(id)?.name ?? {
    square: t("{size}-hole board", { size }),
    diagonal: t("{size}-hole diagonal board", { size }),
    triangular: t("{size}-hole triangular board", { size }),
  }[lattice];
}
