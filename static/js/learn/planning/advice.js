// Works out what a player should do next with their plan. It keeps as much of that plan as it can.

import { consult } from "../../client/coach-client.js";
import { searchInBlocks } from "../worker-client.js";
import { blockWith, isSame, singleJump } from "./stretches.js";
import { gameOf, lastInBlocks } from "./verdict.js";

/** @import { DrawnPlan } from "./drawn-plan.js" */
/** @import { Stretch } from "./stretches.js" */
/**
 * @typedef {{action: "add", index: number, stretch: Stretch}
 *   | {action: "move", index: number, before: number}
 *   | {action: "take-away", index: number}} Advice
 */

/**
 * @param {DrawnPlan} plan one that does not win yet
 * @param {AbortSignal} signal
 * @returns {Promise<Advice | null>} null if no win is known from the plan's start
 */
export async function adviceOn(plan, signal) {
  const { last } = await lastInBlocks(plan, signal);
  const later = plan.stretches.slice(last);
  const { line } = last < 0 ? { line: [] } : await searchInBlocks(plan.history[last], later);
  if (!line.length) return await coachsAdvice(plan, signal);
  const [stretch] = line;
  if (later.length && !line.some((each) => isSame(each, later[0]))) {
    return { action: "take-away", index: last };
  }
  const drawn = later.findIndex((each) => isSame(each, stretch));
  return drawn < 0
    ? { action: "add", index: last, stretch }
    : { action: "move", index: last + drawn, before: last };
}

/**
 * Where no win in blocks is known, as on the triangle, the advice follows the coach's plan.
 * @param {DrawnPlan} plan
 * @param {AbortSignal} signal
 * @returns {Promise<Advice | null>}
 */
async function coachsAdvice(plan, signal) {
  const index = plan.ways.length;
  if (!plan.isPlayable) return { action: "take-away", index };
  const game = gameOf(plan, index);
  const advice = await consult("solution", game, signal);
  if (!game.goal.isInReach(advice)) return index ? { action: "take-away", index: index - 1 } : null;
  const { board } = plan.start;
  const pack = advice.plan.packageAt(plan.end);
  // The player's last single jump may happen to begin a package, which the coach then finishes. Only a
  // whole package can be drawn as a block.
  const block = pack?.helper && pack.count === pack.block.length && blockWith(board, pack.block);
  const stretch = /** @type {Stretch} */ (block || singleJump(board, advice.plan.jumps[0]));
  return { action: "add", index, stretch };
}
