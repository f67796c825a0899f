// Makes a new puzzle on any board. It plays backwards from one peg, so the puzzle can always be won
// by the same jumps played forwards.

import { pickFrom } from "../core/random.js";
import { tidyPlayer } from "../client/offline-solver/tidy-player.js";

/** @import { Board } from "../core/board.js" */
/** @import { Position } from "../core/position.js" */
/** @import { Random } from "../core/random.js" */
/** @typedef {{start: Position, solution: string[]}} Surprise */

const SIZES = [2, 3, 4, 6, 8, 10, 12, 15, 20, 25, 30, 40];
/** A game played backwards is seldom blocked before this share of the holes is full. */
const FULLEST = 0.7;
/** Sizes below this are too easy, and are offered only on a board that has room for no more. */
const SMALLEST = 4;
const TRIES = 300;

/**
 * The numbers of pegs to choose from. There are none if no peg could ever jump.
 * @param {Board} board
 */
export function sizesFor({ holes, lines }) {
  const sizes = SIZES.filter((size) => lines.length && size <= FULLEST * holes.length);
  return sizes.includes(SMALLEST) ? sizes.filter((size) => size >= SMALLEST) : sizes;
}

/**
 * The size on offer that is nearest to the wanted one, and if possible no larger.
 * @param {Board} board
 * @param {number} wanted
 */
export function sizeOn(board, wanted) {
  const sizes = sizesFor(board);
  return sizes.findLast((size) => size <= wanted) ?? sizes[0];
}

/**
 * A puzzle of this many pegs. If none is found, this returns the largest one that was found.
 * @param {Position} current the position on show. The puzzle is on the same board, and has a
 *   different start if one can be found
 * @param {number} size
 * @param {Random} random
 */
export function surprise(current, size, random) {
  // Keeping the pegs together leaves room for more of them, and looks like a puzzle.
  const playBackwards = tidyPlayer(current.board, random, { backwards: true });
  /** @returns {Surprise} */
  function makePuzzle() {
    const [, , lastHole] = pickFrom(current.board.lines, random);
    const { jumps, reached } = playBackwards([lastHole], size - 1);
    return { start: reached, solution: jumps.reverse() };
  }
  // More pegs are better. The position on show ranks just below the others of its size.
  const rank = (/** @type {Surprise} */ { start }) =>
    start.pegs.size - (start.key === current.key ? 0.5 : 0);
  let best = makePuzzle();
  for (let tries = 1; tries < TRIES && rank(best) < size; tries++) {
    const other = makePuzzle();
    if (rank(other) > rank(best)) best = other;
  }
  return best;
}
