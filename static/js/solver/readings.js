// Finds the games that a pasted text or link could stand for. Each of them is called a reading.

import { boardOf } from "../core/board.js";
import { Game } from "../core/game.js";
import { Puzzle } from "../core/puzzle.js";
import { isSetLink, writeSetLink } from "../core/set-link.js";
import { ask } from "../client/ask.js";
import { boards, nameOfBoard } from "../ui/boards.js";
import { t, tn } from "../ui/i18n.js";
import { gameOfLink, setOfLink } from "../library/links.js";

/** @import { GameJson } from "../core/position.js" */
/** @typedef {{game: Game, description: string, setLink?: string}} Reading */
/** @typedef {{game: GameJson, reading: string, status: string}} Reply */

/** The link of a set or a game, with the rest of the text, because a link may be wrapped. */
const LINK_IN_TEXT = /#((?:set\d+|\d+\.[a-z][\w-]*)\.[^]*)/i;

/**
 * Resolves to the readings of a text. The likeliest comes first, unless the result is `ambiguous`.
 * @param {string} text
 * @param {Game} current
 * @param {AbortSignal} signal
 * @returns {Promise<{readings: Reading[], ambiguous?: boolean}>}
 */
export async function readingsOf(text, current, signal) {
  const [, link] = LINK_IN_TEXT.exec(text) ?? [];
  if (link) return { readings: [isSetLink(link) ? readingOfSet(link) : readingOfLink(link)] };

  const contexts = contextsOf(current);
  const tries = await Promise.allSettled(
    contexts.map((context) =>
      ask("import", { body: { text: text.toWellFormed(), ...context }, signal })
    ),
  );
  signal.throwIfAborted();
  /** @type {Reply[]} */
  const legal = tries.flatMap((result, n) => {
    if (result.status === "rejected") return [];
    const replies = [result.value, ...result.value.others];
    return replies.filter((reply) => !hasUnrelatedGoal(reply, contexts[n]));
  });
  if (legal.length) return { readings: winsFirst(distinct(legal)).flatMap(readingOf) };

  // Every context failed. An error that names no jump is reported first, and otherwise the error
  // of the context in which the most jumps were legal.
  const refusals = tries.flatMap((result) => result.status === "rejected" ? [result.reason] : []);
  const refusal = refusals.find(({ index }) => index === undefined) ??
    refusals.toSorted((a, b) => b.index - a.index)[0];
  if (!refusal.readings?.length) throw refusal;
  return { readings: refusal.readings.flatMap(readingOf), ambiguous: true };
}

/**
 * The contexts in which to read a text, the likeliest first: the open puzzle, then its board, then
 * any board.
 * @param {Game} current
 * @returns {Partial<GameJson>[]}
 */
function contextsOf(current) {
  const { board, start, goal } = current.upTo();
  return [
    ...(start || goal ? [{ board, start: start ?? current.start.board.start, goal }] : []),
    ...(board === "english" ? [] : [{ board }]),
    {},
  ];
}

/**
 * The open puzzle's goal belongs only with jumps that are played from that puzzle's start. A pasted
 * position, or a game from another start, must not take it along.
 * @param {Reply} reply
 * @param {Partial<GameJson>} context what the request said of the open puzzle
 */
function hasUnrelatedGoal({ game }, { start, goal }) {
  if (!goal || game.goal?.join() !== goal.join()) return false;
  const pegs = game.start ?? boardOf(boards, game.board)?.start;
  return !game.jumps.length || pegs?.join() !== start?.join();
}

/** @param {Reply} reply */
const startKey = ({ game }) => `${game.board} ${game.start}`;

/**
 * Keeps the first reading of each start and goal.
 * @param {Reply[]} replies
 */
function distinct(replies) {
  const keys = replies.map((reply) => `${startKey(reply)} ${reply.game.goal}`);
  return replies.filter((_, n) => keys.indexOf(keys[n]) === n);
}

/**
 * Puts first the readings whose start leads to a win. A solution for one board is often legal on a
 * larger one too, but does not win there. Readings with the same start keep their order, in which
 * the open puzzle's goal comes first.
 * @param {Reply[]} replies
 */
function winsFirst(replies) {
  const wins = replies.filter(({ game, status }) => status === "won" && game.jumps.length);
  const wonStarts = new Set(wins.map(startKey));
  /** @param {Reply} reply */
  const rank = (reply) => wonStarts.has(startKey(reply)) ? 0 : 1;
  return replies.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * @param {Reply} reply
 * @returns {Reading[]}
 */
function readingOf({ game, reading }) {
  const puzzle = Puzzle.of(boards, game);
  return puzzle ? [{ game: new Game(puzzle, { jumps: game.jumps }), description: reading }] : [];
}

/**
 * @param {string} link
 */
function readingOfLink(link) {
  const { start, goal, jumps } = gameOfLink(link);
  const [board, n] = [nameOfBoard(start.board), jumps.length];
  const description = n
    ? tn("{board}: a link to a game of {n} jump.", "{board}: a link to a game of {n} jumps.", {
      board,
      n,
    })
    : t("{board}: a link to a puzzle.", { board });
  return { game: new Game(Puzzle.at(start, goal), { jumps }), description };
}

/**
 * A set is shown by its first puzzle.
 * @param {string} link
 */
function readingOfSet(link) {
  const set = setOfLink(link);
  const description = tn(
    "“{title}” is a set of {n} puzzle.",
    "“{title}” is a set of {n} puzzles.",
    { title: set.title, n: set.puzzles.length },
  );
  return { game: new Game(set.puzzles[0]), description, setLink: writeSetLink(set) };
}
