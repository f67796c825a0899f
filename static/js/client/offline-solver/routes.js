// The offline solver's versions of the server's routes. Replies have only the fields that the page
// reads, and one more: `unsure` is true if the reply leaves a win undecided, in which case the
// server may know better.

import { Game, movesOf } from "../../core/game.js";
import { Goal, ONE_PEG } from "../../core/goal.js";
import { Position } from "../../core/position.js";
import { Puzzle } from "../../core/puzzle.js";
import { classOf, targetsOf } from "./classes.js";
import { secondChance } from "./second-chance.js";
import { examine } from "./solver.js";

/** @import { Outlook } from "../../core/outlook.js" */
/** @import { GameJson } from "../../core/position.js" */
/** @import { Book } from "./book.js" */

/** @type {Record<string, (book: Book, body: GameJson) => object | null>} */
export const ROUTES = {
  hint: (book, body) => advise(book, gameOf(book, body)),
  solution: (book, body) => advise(book, gameOf(book, body)),
  analysis: (book, body) => analyse(book, gameOf(book, body)),
  review: (book, body) => review(book, gameOf(book, body)),
  "second-chance": (book, body) => secondChance(book, gameOf(book, body)),
  finishes: (book, body) => finishes(book, gameOf(book, body)),
  shortest: (book, body) => shortest(book, gameOf(book, body)),
  suspects: (book, body) => suspects(gameOf(book, body)),
};

/**
 * @param {Book} book
 * @param {GameJson} body
 */
const gameOf = (book, body) =>
  new Game(/** @type {Puzzle} */ (Puzzle.of(book.boards, body)), { jumps: body.jumps });

/**
 * The fields by which a reply reports an outlook.
 * @param {Game} game
 * @param {Outlook} outlook
 */
function outlookFields({ goal }, { best, at_least }) {
  const winnable = goal.isInReach({ best, at_least });
  return { best, at_least, winnable, unsure: winnable === null };
}

/**
 * @param {Book} book
 * @param {Game} game
 */
function advise(book, game) {
  const examined = examine(book, game, "line");
  return { ...outlookFields(game, examined), ...examined.line };
}

/**
 * @param {Book} book
 * @param {Game} game
 */
function analyse(book, game) {
  const examined = examine(book, game, "every jump");
  const jumps = [...examined.after].map(([jump, outlook]) => ({
    jump,
    ...outlookFields(game, outlook),
  }));
  const unsure = jumps.some((after) => after.unsure);
  return { ...outlookFields(game, examined), jumps, line: examined.line.jumps, unsure };
}

/**
 * @param {Book} book
 * @param {Game} game
 */
function review(book, game) {
  /** @type {Outlook[]} */
  const outlooks = [];
  // Work backwards, because whatever a later position can reach, an earlier one can reach too.
  for (let n = game.played, best = Infinity; n >= 0; n--) {
    const isWon = best === game.goal.pegs;
    const found = isWon ? outlooks[0] : examine(book, game.seek(n), "quick");
    best = Math.min(best, found.best);
    outlooks.unshift({ best, at_least: found.at_least });
  }
  let proved = 0;
  const all = outlooks.map(({ best, at_least }) =>
    outlookFields(game, { best, at_least: proved = Math.max(proved, at_least) })
  );
  return {
    best: all.map((outlook) => outlook.best),
    at_least: all.map((outlook) => outlook.at_least),
    winnable: all.map((outlook) => outlook.winnable),
    unsure: all.some((outlook) => outlook.unsure),
  };
}

/**
 * @param {Book} book
 * @param {Game} game
 */
function finishes(book, { start }) {
  const found = targetsOf(start, ONE_PEG).map((last) => {
    const game = new Game(Puzzle.at(start, new Goal(last)));
    return { hole: game.goal.holes[0], ...outlookFields(game, examine(book, game, "quick")) };
  });
  return { finishes: found, unsure: found.some((outlook) => outlook.unsure) };
}

/**
 * Only the server searches for the fewest moves, so this has no answer but the stored ones.
 * @param {Book} book
 * @param {Game} game
 */
function shortest(book, { position, goal }) {
  const stored = book.shortest({ start: position, goal });
  return stored && { ...stored, moves: movesOf(stored.jumps).length };
}

/**
 * With no table, only its class can prove that a position is out of the usual start's reach.
 * @param {Game} game
 */
function suspects({ start }) {
  const { board } = start;
  const usualClass = classOf(Position.usual(board));
  if (board.id !== "english" || classOf(start) === usualClass) {
    return { reachable: null, holes: [] };
  }
  const holes = board.holes.filter((hole) => classOf(start.toggled(hole)) === usualClass);
  return { reachable: false, holes };
}
