// Remembers the winning plans that the coach has given, so that hints go on with the same plan. Each
// puzzle's latest is also kept in sessionStorage, because on another page or after a reload the coach
// might choose another, or find none for a puzzle that Surprise me has made.

import { orNull } from "../core/or-null.js";
import { Plan } from "../core/plan.js";
import { Position } from "../core/position.js";

/** @import { Puzzle } from "../core/puzzle.js" */

const KEY_PREFIX = "peg-solitaire:plan:";

/** @type {Map<string, Plan[]>} */
const plans = new Map();

/**
 * The plans for a puzzle, with the latest first.
 * @param {Puzzle} puzzle
 */
export function plansGiven(puzzle) {
  const known = plans.get(puzzle.key) ?? orNull(() => fromEarlierPage(puzzle)) ?? [];
  plans.set(puzzle.key, known);
  return known;
}

/**
 * @param {Puzzle} puzzle
 * @param {Plan} plan
 */
export function notePlan(puzzle, plan) {
  plansGiven(puzzle).unshift(plan);
  const stored = [plan.start.code, plan.jumps, plan.packages];
  orNull(() => sessionStorage.setItem(KEY_PREFIX + puzzle.key, JSON.stringify(stored)));
}

/**
 * The stored plan is replayed, and is used only if it really wins this puzzle.
 * @param {Puzzle} puzzle
 */
function fromEarlierPage({ key, start, goal }) {
  const [code, jumps, packages] = JSON.parse(sessionStorage.getItem(KEY_PREFIX + key) ?? "");
  const plan = new Plan(Position.fromCode(start.board, code), jumps, packages);
  return goal.isMetBy(plan.end) ? [plan] : null;
}
