// Asks the coach. Every answer that the page shows goes into a cache and is read back from there, so
// the page keeps the best that it has learnt about a position even when a later search finds less.

import { Game } from "../core/game.js";
import { OutlookCache } from "../core/outlook-cache.js";
import { Plan } from "../core/plan.js";
import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";
import { perfectScoreOf } from "../core/result.js";
import { ask, wasAnsweredOffline } from "./ask.js";
import { notePlan, plansGiven } from "./given-plans.js";
import { once } from "./once.js";
import { RequestError } from "./server-client.js";

/** @import { Outlook } from "../core/outlook.js" */
/**
 * A position's outlook, with a line of jumps that keeps it.
 * @typedef {Outlook & {plan: Plan, notice?: string}} Advice
 */

/**
 * One cache for each goal.
 * @type {Map<string, OutlookCache>}
 */
const caches = new Map();

/** @param {Pick<Game, "goal">} game */
export function outlookCacheOf({ goal }) {
  const cache = caches.get(goal.code) ?? new OutlookCache();
  caches.set(goal.code, cache);
  return cache;
}

/**
 * What is already known about each position of a game.
 * @param {Game} game
 */
export const outlooksOf = (game) => game.history.map((at) => outlookCacheOf(game).outlook(at));

/**
 * If a game's start is known to be impossible to win, the fewest pegs that it can leave.
 * @param {Game} game
 */
export const perfectScore = (game) =>
  perfectScoreOf(game, outlookCacheOf(game).outlook(game.start));

/**
 * Asks about a game's current position. A game that is still on a plan that the coach has given
 * gets the rest of that plan as its solution, so that hints never change their mind.
 * @param {"hint" | "solution" | "analysis"} question
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Advice>}
 */
export async function consult(question, game, signal) {
  const [{ position, goal }, cache] = [game, outlookCacheOf(game)];
  const given = question === "solution" &&
    plansGiven(game.puzzle).find((plan) => plan.covers(position));
  const reply = given
    ? { ...given.from(position), winnable: true, best: goal.pegs, at_least: goal.pegs }
    : await ask(question, { body: game.upTo(), signal });
  for (const after of question === "analysis" ? reply.jumps : []) {
    cache.note(position.after(after.jump), goal.outlookOf(after));
  }
  const replyLine = reply.line ?? reply.jumps;
  const outlook = cache.noteLine(position, replyLine, goal.outlookOf(reply));
  if (goal.isInReach(outlook) === false) await consultAboutStart(game, signal);
  const line = cache.line(position);
  // The cache may know a better line. The reply's packages do not apply to that one.
  const packages = line.join().startsWith(replyLine.join()) ? reply.packages : [];
  const plan = new Plan(position, line, packages);
  if (question === "solution" && !given && reply.winnable) notePlan(game.puzzle, plan);
  return { ...outlook, plan, notice: reply.notice };
}

/**
 * Finds out whether the start could be won, because only then may the page say that the win is gone.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function consultAboutStart(game, signal) {
  const { start, goal } = game;
  const isWellKnown = !goal.exactly && (start.isLostStart || start.isUsualStart);
  if (isWellKnown || outlookCacheOf(game).outlook(start)) return;
  await consult("hint", game.seek(0), signal).catch((error) => {
    if (!(error instanceof RequestError)) throw error;
  });
}

/**
 * Asks for a win in the fewest moves from a game's position. `jumps` is null if none is found.
 * @param {Game} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<{jumps: string[] | null, moves: number | null, proved: boolean}>}
 */
export const askForShortest = (game, signal) => ask("shortest", { body: game.upTo(), signal });

/**
 * The shortest win known from a position that the coach can win. If the search for the fewest moves
 * misses every win, that is the coach's usual line.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function shortestWin(game, signal) {
  const { jumps, proved } = await askForShortest(game, signal);
  return { jumps: jumps ?? (await consult("solution", game, signal)).plan.jumps, proved };
}

/**
 * A lost game's second chance, which is asked for only once.
 * @param {Game} lostGame
 */
export const secondChanceOf = (lostGame) =>
  once(Puzzle.idOfSecondChance(lostGame), () => askForSecondChance(lostGame));

/**
 * @param {Game} lostGame
 * @returns {Promise<Game | null>} a game of the second chance's puzzle, whose jumps lead to the lost
 *   position
 */
async function askForSecondChance(lostGame) {
  const { start, jumps, solution } = await ask("second-chance", { body: lostGame.upTo() });
  if (!start) return null;
  const puzzle = Puzzle.secondChance(lostGame, new Position(lostGame.start.board, start));
  // Hints then have a win to follow, even on a board where their own search would miss it.
  const { pegs } = lostGame.goal;
  outlookCacheOf(lostGame).noteLine(puzzle.start, solution, { best: pegs, at_least: pegs });
  return new Game(puzzle, { jumps });
}

/** @type {Map<string, ReturnType<typeof ask>>} */
const askedAhead = new Map();

/**
 * A question with no signal is one that the page asks ahead of the player. Its answer is kept until
 * the player asks the same.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
function askOrRecall(route, body, signal) {
  const key = `${route} ${JSON.stringify(body)}`;
  const reply = askedAhead.get(key) ?? ask(route, { body, signal });
  const forget = () => askedAhead.delete(key);
  if (signal) forget();
  else askedAhead.set(key, reply);
  // The server may know more than the offline solver, once it is back.
  reply.then(() => wasAnsweredOffline() && forget(), forget);
  return reply.finally(() => signal?.throwIfAborted());
}

/**
 * Asks why a game's position is lost. Resolves to null if it is not proved to be lost.
 * @param {Game} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("../core/reason.js").Reason | null>}
 */
export async function explain(game, signal) {
  const body = { ...game.upTo(), then: game.jumps.slice(game.played) };
  return (await askOrRecall("explain", body, signal)).reason;
}

/**
 * Asks for the outlook at every position of a game, including those after undone jumps. The answer
 * is not put in the cache, so the page shows nothing of it.
 * @param {Game} game
 * @param {AbortSignal} [signal]
 */
export async function askForOutlooks(game, signal) {
  const { best, at_least, winnable } = await askOrRecall("review", game.upTo(Infinity), signal);
  return game.history.map((_, n) =>
    game.goal.outlookOf({ best: best?.[n], at_least: at_least?.[n], winnable: winnable?.[n] })
  );
}

/**
 * Like `askForOutlooks`, but the answer is combined with what the cache knows, and kept there.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function review(game, signal) {
  const [{ start, goal, history, jumps }, cache] = [game, outlookCacheOf(game)];
  const outlooks = await askForOutlooks(game, signal);
  // A won game proves that each of its positions can be won, which a search may fail to show.
  if (goal.isMetBy(history[jumps.length])) {
    cache.noteLine(start, jumps, { best: goal.pegs, at_least: goal.pegs });
  }
  return history.map((position, n) => cache.note(position, outlooks[n]));
}
