// The named boards, which the server describes in each page that needs them.

import { namedBoard } from "../core/board.js";
import { startOf } from "../core/position.js";
import { t } from "./i18n.js";

/** @import { Boards } from "../core/board.js" */
/** @import { GameJson, Position } from "../core/position.js" */

/**
 * The game's page starts with the English board, and its part "boards" adds the rest.
 * @type {Boards}
 */
export const boards = new Map();

/** @param {ParentNode} markup */
export function readBoardsIn(markup) {
  const described = markup.querySelector("[data-boards]")?.getAttribute("data-boards") ?? "[]";
  for (const board of JSON.parse(described)) boards.set(board.id, namedBoard(board));
}

/**
 * The start of a game that the server sent.
 * @param {Partial<GameJson>} game
 */
export const startFrom = (game) => /** @type {Position} */ (startOf(boards, game));

/** @param {import("../core/board.js").Board} board */
export function nameOfBoard({ name, lattice, holes: { length: size } }) {
  return name ?? {
    square: t("{size}-hole board", { size }),
    diagonal: t("{size}-hole diagonal board", { size }),
    triangular: t("{size}-hole triangular board", { size }),
  }[lattice];
}
