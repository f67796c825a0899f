// Checks a drawn plan, and finds the first thing that is wrong with it. Whatever is not proved is left
// open.

import { Game } from "../../core/game.js";
import { Puzzle } from "../../core/puzzle.js";
import { consult, outlookCacheOf } from "../../client/coach-client.js";
import { ignoreRequestError } from "../../ui/request-errors.js";
import { searchInBlocks } from "../worker-client.js";

/** @import { DrawnPlan } from "./drawn-plan.js" */
/**
 * @typedef {object} Verdict
 * @property {"won" | "fits" | "no-helper" | "lost" | "unsure"} result docs/api.md explains these
 * @property {boolean | null} [inBlocks] whether the rest can be won in blocks, or null if that is
 *   not known
 * @property {number} [culprit] the index of the stretch that cannot be played, that loses the win, or
 *   that loses the win in blocks. There is none if the start has no such win
 */

/**
 * Finds out whether a plan can be played and leaves a win. It does not yet say if that is a win in blocks.
 * @param {DrawnPlan} plan
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
export async function verdictOn(plan, signal) {
  if (plan.win) return { result: "won" };
  const played = plan.ways.length;
  const searched = searchInBlocks(plan.end).then(({ canWin }) => canWin || null);
  const asked = canBeWon(plan, played, signal);
  // The search and the coach each give null if they do not know. The first real answer is used.
  const isWinnable = await Promise.race([
    searched.then((answer) => answer ?? asked),
    asked.then((answer) => answer ?? searched),
  ]);
  if (isWinnable === false) {
    let lost = played;
    while (lost > 0 && await canBeWon(plan, lost - 1, signal) === false) lost--;
    return { result: "lost", culprit: lost ? lost - 1 : undefined };
  }
  if (!plan.isPlayable) return { result: "no-helper", culprit: played };
  return { result: isWinnable ? "fits" : "unsure", inBlocks: null };
}

/**
 * Adds to a verdict whether the rest can be won in blocks. On a large board, that takes a second.
 * @param {DrawnPlan} plan
 * @param {Verdict} verdict
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
export async function withBlocks(plan, verdict, signal) {
  if (verdict.inBlocks !== null) return verdict;
  const { last, answers } = await lastInBlocks(plan, signal);
  const culprit = last >= 0 && answers[last + 1] === false ? last : undefined;
  return { ...verdict, inBlocks: answers[plan.ways.length], culprit };
}

/**
 * Goes back through a plan's history, to the last position that is known to have a win in blocks. Its
 * index is -1 if there is none.
 * @param {DrawnPlan} plan
 * @param {AbortSignal} signal
 */
export async function lastInBlocks({ history }, signal) {
  /** @type {(boolean | null)[]} for that position and each later one, by its index */
  const answers = [];
  for (let last = history.length - 1; last >= 0; last--) {
    answers[last] = (await searchInBlocks(history[last])).canWin;
    signal.throwIfAborted();
    if (answers[last]) return { last, answers };
    // An earlier position would be larger still.
    if (answers[last] === null) break;
  }
  return { last: -1, answers };
}

/**
 * The game that plays a plan's first stretches.
 * @param {DrawnPlan} plan
 * @param {number} count
 */
export const gameOf = (plan, count) =>
  new Game(Puzzle.at(plan.start), { jumps: plan.jumpsOfFirst(count) });

/**
 * Whether any win is left after a plan's first stretches, or null if the coach cannot say.
 * @param {DrawnPlan} plan
 * @param {number} count
 * @param {AbortSignal} signal
 */
async function canBeWon(plan, count, signal) {
  const game = gameOf(plan, count);
  if (game.isOver || game.start.isLostStart) return game.status === "won";
  const known = outlookCacheOf(game).outlook(game.position);
  const isKnownWin = known && game.goal.isInReach(known);
  if (typeof isKnownWin === "boolean") return isKnownWin;
  const advice = await consult("hint", game, signal).catch(ignoreRequestError);
  return advice ? game.goal.isInReach(advice) : null;
}
