// Follows every line from a small position to its end.

import { bitsOf, holesOf, legalIn, linesOf } from "./bits.js";
import { HIGH, Level, LOW } from "./level.js";

/**
 * The pegs with which a game can end, and the chance that random jumps end with them.
 * @typedef {{pegs: string[], chance: number}} FinalPosition
 */

/**
 * @param {import("../../core/position.js").Position} position
 * @param {number} fewest a game that is down to this many pegs has ended
 * @param {number} budget how many positions may be visited
 * @returns {FinalPosition[] | null} null if the search is over the budget
 */
export function finalPositions({ board, pegs }, fewest, budget) {
  const lines = linesOf(board);
  /** @type {FinalPosition[]} */
  const finals = [];
  let [level, chances] = [new Level(), [1]];
  level.add(...bitsOf(board, pegs), 0, 0);
  for (let count = pegs.size; level.size; count--) {
    if ((budget -= level.size) < 0) return null;
    const [lows, highs, next] = [level.column(LOW), level.column(HIGH), new Level()];
    /** @type {number[]} */
    const nextChances = [];
    for (let row = 0; row < level.size; row++) {
      const low = lows[row], high = highs[row], chance = chances[row];
      const legal = count > fewest ? legalIn(lines, low, high) : [];
      if (!legal.length) finals.push({ pegs: holesOf(board, low, high), chance });
      for (const n of legal) {
        const nextRow = next.add(low ^ lines[n], high ^ lines[n + 1], 0, 0);
        nextChances[nextRow] = (nextChances[nextRow] ?? 0) + chance / legal.length;
      }
    }
    [level, chances] = [next, nextChances];
  }
  return finals;
}
