// Positions as bits, which the searches need for speed. JavaScript's bit operators work on 32 bits,
// so a position takes two words.

/** @import { Goal } from "../../core/goal.js" */
/** @import { Board } from "../../core/board.js" */

const NEIGHBOUR_BONUS = 2;
const COST_OF_A_DIFFERENCE = 10;

/**
 * A set of holes as two 32-bit words.
 * @param {Board} board
 * @param {Iterable<string>} holes
 * @returns {[low: number, high: number]}
 */
export function bitsOf(board, holes) {
  const words = /** @type {[number, number]} */ ([0, 0]);
  for (const n of [...holes].map((hole) => board.holes.indexOf(hole))) words[n >> 5] |= 1 << n;
  return words;
}

/**
 * The reverse of `bitsOf`.
 * @param {Board} board
 * @param {number} low
 * @param {number} high
 */
export const holesOf = (board, low, high) =>
  board.holes.filter((_, n) => (n < 32 ? low : high) >> n & 1);

/**
 * Four words for each of a board's jumps: two for the holes that it flips, and two for those that
 * must hold a peg. Played `backwards`, a jump needs a peg only where it lands.
 * @param {Board} board
 */
export const linesOf = (board, { backwards = false } = {}) =>
  Int32Array.from(board.lines.flatMap((line) => [
    ...bitsOf(board, line),
    ...bitsOf(board, backwards ? line.slice(2) : line.slice(0, 2)),
  ]));

/**
 * The jumps that are legal in a position, each as the index of its first word in `lines`.
 * @param {Int32Array} lines
 * @param {number} low
 * @param {number} high
 */
export function legalIn(lines, low, high) {
  const legal = [];
  for (let n = 0; n < lines.length; n += 4) {
    if ((low & lines[n]) === lines[n + 2] && (high & lines[n + 1]) === lines[n + 3]) legal.push(n);
  }
  return legal;
}

/**
 * Makes the function that scores a position, as the server's beam does. A lower score means that
 * the pegs are more compact around the goal.
 * @param {Board} board
 * @param {Goal} goal
 */
export function scoreFor(board, goal) {
  const aims = goal.exactly ? goal.holes.map((hole) => board.points[hole]) : [[0, 0]];
  const spread = board.holes.map((hole) => {
    const [x, y] = board.points[hole];
    return Math.round(Math.min(...aims.map(([toX, toY]) => (x - toX) ** 2 + (y - toY) ** 2)));
  });
  return scoreBy(board, spread);
}

/**
 * Makes a score that is lower for a position that differs from a pattern in few holes, close
 * together.
 * @param {Board} board
 * @param {string[]} pattern
 */
export function scoreToward(board, pattern) {
  const [farLow, farHigh] = bitsOf(board, pattern);
  const score = scoreBy(board, board.holes.map(() => COST_OF_A_DIFFERENCE));
  return (/** @type {number} */ low, /** @type {number} */ high) =>
    score(low ^ farLow, high ^ farHigh);
}

/**
 * Makes the function that adds up a cost for each peg, less a bonus for each of its neighbours.
 * @param {Board} board
 * @param {number[]} costs one for each hole
 */
function scoreBy(board, costs) {
  const around = board.holes.map((hole) =>
    bitsOf(
      board,
      board.lines.filter(([from]) => from === hole).map(([, over]) => over).concat(
        board.lines.filter(([, over]) => over === hole).map(([from]) => from),
      ),
    )
  );
  return (/** @type {number} */ low, /** @type {number} */ high) => {
    let score = 0;
    for (let n = 0; n < costs.length; n++) {
      if (!((n < 32 ? low : high) >> n & 1)) continue;
      const neighbours = bitCount(low & around[n][0]) + bitCount(high & around[n][1]);
      score += costs[n] - NEIGHBOUR_BONUS * neighbours;
    }
    return score;
  };
}

/** @param {number} bits */
function bitCount(bits) {
  let n = 0;
  for (; bits; bits &= bits - 1) n++;
  return n;
}
