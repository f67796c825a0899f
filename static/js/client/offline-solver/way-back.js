// Goes back from a position by any jumps, to the nearest positions that can be won. From each level
// of the way back, one beam goes forward from all of the level's positions at once.

import { Position } from "../../core/position.js";
import { bitsOf, holesOf, legalIn, linesOf, scoreFor, scoreToward } from "./bits.js";
import { HIGH, Level, LOW } from "./level.js";

/** @import { Goal } from "../../core/goal.js" */
/**
 * Positions that can be won, and that are equally many jumps before the one gone back from.
 * @typedef {object} Starts
 * @property {Position[]} easiestFirst
 * @property {Level[]} way for each of those jumps, the positions that it may lead to
 * @property {Level[]} wins the same for each jump of a win
 */

/**
 * @param {Position} position
 * @param {Goal} goal
 * @param {{furthest: number, width: number, budget: number}} limits how many jumps to go back, how
 * many positions to keep in each level, and after how many in all to begin no new beam
 * @returns {{starts?: Starts, complete: boolean}} `complete` is true if no position was left out
 */
export function wayBack({ board, pegs }, goal, { furthest, width, budget }) {
  const [forward, backward] = [linesOf(board), linesOf(board, { backwards: true })];
  const score = goal.pegs > 1 ? scoreToward(board, goal.holes) : scoreFor(board, goal);
  const [goalLow, goalHigh] = bitsOf(board, goal.holes);
  let complete = true;

  /**
   * @param {Level} level
   * @param {Int32Array} lines
   */
  function next(level, lines) {
    const all = /** @type {Level} */ (level.following(lines, Infinity));
    budget -= all.size;
    complete &&= all.size <= width;
    return all.size > width ? all.only(all.ranked(score).slice(0, width)) : all;
  }

  const way = [new Level()];
  way[0].add(...bitsOf(board, pegs), 0, 0);
  while (way.length <= furthest && budget > 0) {
    // A game ends at its goal, so the way may not lead through it.
    const before = next(way[0], backward);
    const [goalRow] = before.rowsOf(goalLow, goalHigh);
    const levels = [before.only(rowsIn(before).filter((row) => row !== goalRow))];
    if (!levels[0].size) return { complete };

    const toWin = pegs.size + way.length - goal.pegs;
    for (let n = 0; n < toWin; n++) levels.push(next(levels[n], forward));
    const last = levels[levels.length - 1];
    const won = last.only(goal.exactly ? last.rowsOf(goalLow, goalHigh) : rowsIn(last));
    if (won.size) {
      const [first, ...wins] = winsAbove(won, levels.slice(0, -1), forward);
      const highs = first.column(HIGH);
      const easiestFirst = [...first.column(LOW)]
        .map((low, row) => new Position(board, holesOf(board, low, highs[row])));
      return { starts: { easiestFirst, way, wins }, complete };
    }
    way.unshift(levels[0]);
  }
  return { complete: false };
}

/** @param {Level} level */
const rowsIn = (level) => [...Array(level.size).keys()];

/**
 * Of each level, the positions that lead to a win, and last the wins themselves. The easiest comes
 * first in each: the one from which random jumps are most likely to win. A position's chance is the
 * mean of the chances after its jumps, where one that was dropped counts as lost.
 * @param {Level} won
 * @param {Level[]} levels
 * @param {Int32Array} lines
 */
function winsAbove(won, levels, lines) {
  const wins = [won];
  let below = rowsIn(won).map(() => 1);
  for (const level of levels.toReversed()) {
    const highs = level.column(HIGH);
    const chances = [...level.column(LOW)].map((low, row) => {
      const legal = legalIn(lines, low, highs[row]);
      return legal.flatMap((n) => wins[0].rowsOf(low ^ lines[n], highs[row] ^ lines[n + 1]))
        .reduce((sum, after) => sum + below[after] / legal.length, 0);
    });
    const rows = rowsIn(level).filter((row) => chances[row])
      .sort((a, b) => chances[b] - chances[a]);
    wins.unshift(level.only(rows));
    below = rows.map((row) => chances[row]);
  }
  return wins;
}

/**
 * Jumps that lead from a position to some position of each level in turn.
 * @param {Position} position
 * @param {Level[]} levels
 */
export function lineThrough(position, levels) {
  return levels.map((level) => {
    const [jump] = position.legal.filter((jump) =>
      level.rowsOf(...bitsOf(position.board, position.after(jump).pegs)).length
    );
    position = position.after(jump);
    return jump;
  });
}
