// The offline solver's search. Each jump removes a peg, so positions fall into levels by their
// number of pegs, and the search goes down level by level. With a `width` it is a beam search,
// which keeps only the most compact positions of each level. If it drops none, its result is a
// proof.

import { bitsOf, linesOf, scoreFor } from "./bits.js";
import { FIRSTS, JUMP_BITS, Level, ORIGIN } from "./level.js";

/** @import { Goal } from "../../core/goal.js" */
/** @import { Position } from "../../core/position.js" */
/**
 * @typedef {object} Found
 * @property {number[]} fewest for each first jump, the fewest pegs left by a line that begins with
 *   it. Missing an exact goal counts as one peg more than a win
 * @property {string[]} line a line that leaves the fewest pegs of all
 * @property {boolean} complete true if no position was dropped, so that `fewest` is exact
 */

/** A position records in one 32-bit word which first jumps lead to it, hence this limit. */
export const MOST_FIRSTS = 32;

/**
 * @param {Position} position
 * @param {string[]} firsts the legal jumps that a line may begin with
 * @param {Goal} goal
 * @param {{width?: number, budget?: number}} limits how many positions to keep in each level, and
 * how many to visit in all
 * @returns {Found | null} null if the search is over the budget
 */
export function search(position, firsts, goal, { width = Infinity, budget = Infinity }) {
  const { board } = position;
  const names = board.lines.map(([from, , to]) => `${from}-${to}`);
  const lines = linesOf(board);
  const [score, [goalLow, goalHigh]] = [scoreFor(board, goal), bitsOf(board, goal.holes)];
  const fewest = firsts.map(() => goal.pegs + 1);
  /**
   * The ORIGIN column of each level so far, which is all that is needed to trace a line back.
   * @type {Int32Array[]}
   */
  const origins = [];
  let complete = true;

  let level = new Level();
  firsts.forEach((jump, n) => {
    level.add(...bitsOf(board, position.after(jump).pegs), 1 << n, names.indexOf(jump));
  });
  for (let pegs = position.pegs.size - 1;; pegs--) {
    const isLast = pegs === goal.pegs;
    if (isLast && goal.exactly) {
      const wins = level.rowsOf(goalLow, goalHigh);
      if (wins.length) level = level.only(wins);
      else pegs++;
    } else if (level.size > width) {
      level = level.only(level.ranked(score).slice(0, width));
      complete = false;
    }
    if (!goal.exactly || pegs === goal.pegs) {
      const reached = level.column(FIRSTS).reduce((all, these) => all | these, 0);
      firsts.forEach((_, n) => reached >> n & 1 && (fewest[n] = pegs));
    }
    origins.push(level.column(ORIGIN));
    const next = isLast ? new Level() : level.following(lines, budget -= level.size);
    if (!next) return null;
    if (!next.size) break;
    level = next;
  }

  let [row] = level.ranked(score);
  const backwards = origins.toReversed().map((column) => {
    const origin = column[row];
    row = origin >>> JUMP_BITS;
    return names[origin & (1 << JUMP_BITS) - 1];
  });
  return { fewest, line: backwards.reverse(), complete };
}
