// Plays random games as a tidy player would, who mostly keeps the pegs together.

import { ONE_PEG } from "../../core/goal.js";
import { Position } from "../../core/position.js";
import { bitsOf, holesOf, legalIn, linesOf, scoreFor } from "./bits.js";

/** A random amount up to this is added to each jump's score, so that the games differ. */
const NOISE = 30;

/**
 * Makes a function that plays `count` jumps from some pegs, or fewer if it runs out of jumps.
 * Playing backwards takes jumps back, so each one adds a peg.
 * @param {import("../../core/board.js").Board} board
 * @param {import("../../core/random.js").Random} random
 * @returns {(pegs: string[], count: number) => {jumps: string[], reached: Position}}
 */
export function tidyPlayer(board, random, { backwards = false } = {}) {
  const [lines, score] = [linesOf(board), scoreFor(board, ONE_PEG)];
  return (pegs, count) => {
    let [low, high] = bitsOf(board, pegs);
    const jumps = [];
    while (jumps.length < count) {
      // Played backwards, the empty holes jump over one another as pegs do.
      const legal = backwards ? legalIn(lines, ~low, ~high) : legalIn(lines, low, high);
      if (!legal.length) break;
      const scores = legal.map((n) =>
        score(low ^ lines[n], high ^ lines[n + 1]) + NOISE * random()
      );
      const n = legal[scores.indexOf(Math.min(...scores))];
      const [from, , to] = board.lines[n / 4];
      jumps.push(`${from}-${to}`);
      [low, high] = [low ^ lines[n], high ^ lines[n + 1]];
    }
    return { jumps, reached: new Position(board, holesOf(board, low, high)) };
  };
}
