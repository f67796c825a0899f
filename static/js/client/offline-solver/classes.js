// Position classes, which prove without a search that a goal is out of reach. Paint the diagonals
// in three colours, and count the pegs on each colour. A jump changes all three counts by one, so
// it never changes which counts differ by an odd number. That pattern is the position's class.

import { Position } from "../../core/position.js";

/** @import { Goal } from "../../core/goal.js" */

/**
 * @param {string} hole
 * @param {number} slant 1 or 2, for the two directions of diagonals
 */
const colourOf = (hole, slant) => (hole.charCodeAt(0) + slant * Number(hole.slice(1))) % 3;

/** @param {Position} position */
export function classOf({ board, pegs }) {
  /** @param {number} slant */
  const suits = (slant) => board.lines.every(([a, b]) => colourOf(a, slant) !== colourOf(b, slant));
  return [1, 2].filter(suits).map((slant) => {
    const odd = [0, 0, 0];
    for (const hole of pegs) odd[colourOf(hole, slant)] ^= 1;
    return [odd[0] ^ odd[1], odd[0] ^ odd[2]];
  }).join();
}

/**
 * The winning positions that a position's class allows.
 * @param {Position} position
 * @param {Goal} goal
 */
export function targetsOf(position, { exactly }) {
  const [{ board }, ownClass] = [position, classOf(position)];
  const wins = exactly ? [exactly] : board.holes.map((hole) => new Position(board, [hole]));
  return wins.filter((win) => classOf(win) === ownClass);
}
