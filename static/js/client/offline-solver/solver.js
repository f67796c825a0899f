// Works out what can be reached from a position, using the book and the search. As on the server,
// `best` comes from a line that is known to exist, and `at_least` is proved.

import { isExact } from "../../core/outlook.js";
import { withPackages } from "./book.js";
import { targetsOf } from "./classes.js";
import { MOST_FIRSTS, search } from "./search.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Outlook } from "../../core/outlook.js" */
/** @import { Book, Line } from "./book.js" */
/**
 * A position's outlook, a line that achieves it, and the outlook after each legal jump.
 * @typedef {Outlook & {line: Line, after: Map<string, Outlook>}} Examined
 */
/**
 * How much to find out. "line" looks for the best line, "quick" does the same without the wide
 * beam, and "every jump" also tries to make the outlook after each jump exact.
 * @typedef {"quick" | "line" | "every jump"} Depth
 */

/** The widths of the two beams, in positions kept at each level. */
const [NARROW, WIDE] = [300, 4000];
/** No named board has more jumps than this. A drawn one that has gets narrower beams. */
const USUAL_JUMPS = 108;
/** A proof is tried only when a win would take this many jumps or fewer. */
const PROOF_JUMPS = 21;
/** With more pegs than this, it costs too much to prove how many pegs a losing jump leaves. */
const COUNTED_PEGS = 18;
/**
 * How many positions a proof may visit. English positions of 22 pegs or fewer are exempt, because
 * their proofs are always small enough.
 */
export const BUDGET = 3_000_000;

/**
 * The share of the usual widths and budgets that a board gets. With more jumps, a position has more
 * successors, and each of them takes longer to find.
 * @param {import("../../core/board.js").Board} board
 */
export const shareOn = (board) => Math.min(1, USUAL_JUMPS / board.lines.length) ** 2;

/**
 * @param {Book} book
 * @param {Game} game
 * @param {Depth} depth
 * @returns {Examined}
 */
export function examine(book, game, depth) {
  const { position, goal } = game;
  if (game.isOver) {
    const best = game.status === "won" ? goal.pegs : atWorst(game);
    return { best, at_least: best, line: { jumps: [], packages: [] }, after: new Map() };
  }
  const floor = goal.pegs + Number(!targetsOf(position, goal).length);
  const after = new Map(game.legal.map((jump) => {
    const next = game.play(jump);
    const verdict = book.verdict(next);
    const best = verdict ? goal.pegs : atWorst(next);
    return [jump, { best, at_least: verdict === false ? goal.pegs + 1 : floor }];
  }));
  const outlookAfter = (/** @type {string} */ jump) => /** @type {Outlook} */ (after.get(jump));
  const least = (/** @type {keyof Outlook} */ bound) =>
    Math.min(...[...after.values()].map((outlook) => outlook[bound]));

  const share = shareOn(position.board);
  const [narrow, wide] = [NARROW, WIDE].map((width) => ({ width: Math.ceil(share * width) }));

  let line = book.line(game);
  let left = line ? goal.pegs : Infinity;
  if (line) outlookAfter(line.jumps[0]).best = goal.pegs;

  /**
   * Searches what follows these jumps, and improves their outlooks and the best line.
   * @param {string[]} jumps
   * @param {Parameters<typeof search>[3]} limits
   */
  function searchAfter(jumps, limits) {
    if (jumps.length > MOST_FIRSTS) searchAfter(jumps.slice(MOST_FIRSTS), limits);
    const found = jumps.length && search(position, jumps.slice(0, MOST_FIRSTS), goal, limits);
    if (!found) return;
    found.fewest.forEach((fewest, n) => {
      const outlook = outlookAfter(jumps[n]);
      outlook.best = Math.min(outlook.best, fewest);
      if (found.complete) outlook.at_least = fewest;
    });
    const fewest = Math.min(...found.fewest);
    if (fewest < left) [left, line] = [fewest, withPackages(position, found.line)];
  }

  /** The jumps for which more searching could still change the answer. */
  const open = () =>
    game.legal.filter((jump) => {
      const outlook = outlookAfter(jump);
      return depth === "every jump" ? !isExact(outlook) : outlook.at_least < least("best");
    });

  if (!line) searchAfter(game.legal, narrow);
  // Try beams first. They find most wins cheaply, and positions with many wins are the costliest
  // ones to prove.
  if (depth === "every jump") open().forEach((jump) => searchAfter([jump], narrow));
  if (depth !== "quick" && left > least("at_least")) searchAfter(open(), wide);
  if (goal.jumpsFrom(position) <= PROOF_JUMPS) {
    const pegs = position.pegs.size;
    const needsProof = (/** @type {string} */ jump) =>
      pegs <= COUNTED_PEGS || goal.isInReach(outlookAfter(jump)) === null;
    const isSmall = position.board.id === "english" && pegs <= PROOF_JUMPS + 1;
    searchAfter(open().filter(needsProof), isSmall ? {} : { budget: share * BUDGET });
  }

  if (!line || left > least("best")) {
    // The opening table knows of a win that the beams missed. Take its jump and look again.
    const [jump] = game.legal.filter((jump) => outlookAfter(jump).best === goal.pegs);
    line = withPackages(position, [jump, ...examine(book, game.play(jump), "line").line.jumps]);
  }
  return { best: least("best"), at_least: least("at_least"), line, after };
}

/**
 * The value of `best` if the game were to stop here.
 * @param {Game} game
 */
const atWorst = ({ goal, position }) => goal.exactly ? goal.pegs + 1 : position.pegs.size;
