// Remembers the winning plans that the coach has given, so that hints go on with the same plan. The
// latest is also kept in sessionStorage, because after a reload the coach might choose another.

import { orNull } from "../core/or-null.js";
import { Plan } from "../core/plan.js";
import { Position } from "../core/position.js";

/** @import { Puzzle } from "../core/puzzle.js" */

const KEY = "peg-solitaire:plan";

/** @type {Map<string, Plan[]>} */
const plans = new Map();

/**
 * The plans for a puzzle, with the latest first.
 * @param {Puzzle} puzzle
 */
export function plansGiven(puzzle) {
  const known = plans.get(puzzle.key) ?? orNull(() => fromBeforeReload(puzzle)) ?? [];
  plans.set(puzzle.key, known);
  return known;
}

/**
 * @param {Puzzle} puzzle
 * @param {Plan} plan
 */
export function notePlan(puzzle, plan) {
  plansGiven(puzzle).unshift(plan);
  const stored = [puzzle.key, plan.start.code, plan.jumps, plan.packages];
  orNull(() => sessionStorage.setItem(KEY, JSON.stringify(stored)));
}

/**
 * The stored plan is replayed, and is used only if it really wins this puzzle.
 * @param {Puzzle} puzzle
 */
function fromBeforeReload({ key, start, goal }) {
  const [storedKey, code, jumps, packages] = JSON.parse(sessionStorage.getItem(KEY) ?? "");
  const plan = new Plan(Position.fromCode(start.board, code), jumps, packages);
  return storedKey === key && goal.isMetBy(plan.end) ? [plan] : null;
}
