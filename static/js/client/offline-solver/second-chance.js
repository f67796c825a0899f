// The second chance: the nearest position that leads to the game's, and that can still be won.

import { targetsOf } from "./classes.js";
import { examine, shareOn } from "./solver.js";
import { lineThrough, wayBack } from "./way-back.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Book } from "./book.js" */

/** The server's beams are narrower, but it has pagoda functions to drop lost positions first. */
const WIDTH = 4000;
/** Once this many positions have been visited, no new beam is begun. */
const BUDGET = 2_000_000;
const NONE = { start: null, jumps: null, solution: null };

/**
 * @param {Book} book
 * @param {Game} game
 */
export function secondChance(book, game) {
  const { position, goal, played } = game;
  if (!targetsOf(position, goal).length) return { ...NONE, unsure: false };
  const asItIs = examine(book, game, "line");
  if (goal.isInReach(asItIs)) return afterOwnJumps(game, played, asItIs.line.jumps);

  // There is no need to go further back than to the game's own last position with a stored win.
  const stored = game.history.slice(0, played).findLastIndex((_, n) =>
    book.verdict(game.seek(n)) || book.line(game.seek(n))
  );
  const share = shareOn(position.board);
  const { starts, complete } = wayBack(position, goal, {
    furthest: stored < 0 ? Infinity : played - stored,
    width: Math.ceil(share * WIDTH),
    budget: share * BUDGET,
  });
  if (starts) {
    const { easiestFirst, way, wins } = starts;
    const start = easiestFirst.find((each) => book.isInClassicWin(each)) ?? easiestFirst[0];
    const [jumps, solution] = [way, wins].map((levels) => lineThrough(start, levels));
    return { start: holesIn(start), jumps, solution, unsure: false };
  }

  const kept = Math.max(stored, 0);
  const earlier = played ? examine(book, game.seek(kept), "line") : asItIs;
  if (goal.isInReach(earlier)) return afterOwnJumps(game, kept, earlier.line.jumps);
  return { ...NONE, unsure: !complete || goal.isInReach(asItIs) === null };
}

/**
 * The reply that starts from the position after the first of the game's own jumps.
 * @param {Game} game
 * @param {number} kept how many of them stay played
 * @param {string[]} solution
 */
const afterOwnJumps = ({ history, jumps, played }, kept, solution) => ({
  start: holesIn(history[kept]),
  jumps: jumps.slice(kept, played),
  solution,
  unsure: false,
});

/** @param {import("../../core/position.js").Position} position */
const holesIn = ({ board, pegs }) => board.holes.filter((hole) => pegs.has(hole));
