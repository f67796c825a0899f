// Makes a new puzzle on any board. It plays backwards from one peg, so the puzzle can always be won
// by the same jumps played forwards.

import { ONE_PEG } from "../../core/goal.js";
import { Position } from "../../core/position.js";
import { pickFrom } from "../../core/random.js";
import { bitsOf, holesOf, legalIn, linesOf, scoreFor } from "../../client/offline-solver/bits.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Random } from "../../core/random.js" */
/** @typedef {{start: Position, solution: string[]}} Surprise */

const SIZES = [2, 3, 4, 6, 8, 10, 12, 15, 20, 25, 30, 40];
/** A game played backwards is seldom blocked before this share of the holes is full. */
const FULLEST = 0.7;
/** Sizes below this are too easy, and are offered only on a board that has room for no more. */
const SMALLEST = 4;
const TRIES = 300;
/** A random amount up to this is added to each jump's score, so that the puzzles differ. */
const NOISE = 30;

/**
 * The numbers of pegs to choose from. There are none if no peg could ever jump.
 * @param {Board} board
 */
export function sizesFor({ holes, lines }) {
  const sizes = SIZES.filter((size) => lines.length && size <= FULLEST * holes.length);
  return sizes.includes(SMALLEST) ? sizes.filter((size) => size >= SMALLEST) : sizes;
}

/**
 * A puzzle of this many pegs. If none is found, it is the largest that was.
 * @param {Position} current it has the board, and is the one start to avoid if there is another
 * @param {number} size
 * @param {Random} random
 */
export function surprise(current, size, random) {
  const play = backwardsPlayer(current.board, random);
  const rank = (/** @type {Surprise} */ { start }) =>
    start.pegs.size - Number(start.key === current.key) / 2;
  let best = play(size);
  for (let tries = 1; tries < TRIES && rank(best) < size; tries++) {
    const other = play(size);
    if (rank(other) > rank(best)) best = other;
  }
  return best;
}

/**
 * Played backwards, the empty holes jump over one another as pegs do. This player mostly keeps the
 * pegs together, which leaves room for more of them, and looks like a puzzle.
 * @param {Board} board
 * @param {Random} random
 * @returns {(size: number) => Surprise}
 */
function backwardsPlayer(board, random) {
  const [lines, score] = [linesOf(board), scoreFor(board, ONE_PEG)];
  return (size) => {
    let [low, high] = bitsOf(board, [pickFrom(board.lines, random)[2]]);
    const solution = [];
    for (let pegs = 1; pegs < size; pegs++) {
      const legal = legalIn(lines, ~low, ~high);
      if (!legal.length) break;
      const scores = legal.map((n) =>
        score(low ^ lines[n], high ^ lines[n + 1]) + NOISE * random()
      );
      const n = legal[scores.indexOf(Math.min(...scores))];
      const [from, , to] = board.lines[n / 4];
      solution.unshift(`${from}-${to}`);
      [low, high] = [low ^ lines[n], high ^ lines[n + 1]];
    }
    return { start: new Position(board, holesOf(board, low, high)), solution };
  };
}
