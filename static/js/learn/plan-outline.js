// Reads a plan from its link, and divides it up: into its outline, and into the steps of its lesson.

import { readLink } from "../core/link.js";
import { planOf } from "../core/shapes.js";
import { t, tn } from "../ui/i18n.js";

/** @import { Plan } from "../core/plan.js" */
/** @import { partsOf } from "../core/shapes.js" */

const LONGEST_OUTLINE = 12;
/** After the step that teaches the ending, at most this many more go back to the start. */
const STEPS_BACK = 3;

/**
 * The plan and the goal that a link holds, or null unless it is a whole game that wins.
 * @param {import("../core/board.js").Boards} boards
 * @param {string} link
 */
export function readPlan(boards, link) {
  const shared = readLink(boards, link);
  if (typeof shared === "string" || !shared.jumps.length) return null;
  const plan = planOf(shared.start, shared.jumps);
  return shared.goal.isMetBy(plan.end) ? { plan, goal: shared.goal } : null;
}

/**
 * The parts of a plan in a few signs, such as "3, 3, 6, 6, 6, L, home". It is empty if they are too
 * many to be of help, or if none is a package.
 * @param {ReturnType<typeof partsOf>} parts
 */
export function outlineOf(parts) {
  if (parts.length > LONGEST_OUTLINE || parts.every(({ kind }) => kind === "jumps")) return "";
  const signs = { three: "3", six: "6", ell: t("L"), home: t("home") };
  return parts.map(({ kind, count: n }) =>
    kind === "jumps" ? tn("jump", "jump ×{n}", { n }) : signs[kind]
  )
    .join(", ");
}

/**
 * The index of the jump at which each backward step begins. The first step has only the last
 * package, and the others share the earlier jumps about equally, without cutting a package.
 * @param {Plan} plan
 */
export function firstJumpsOf({ jumps, packages }) {
  const isInside = (/** @type {number} */ n) =>
    packages.some(({ index, count }) => index < n && n < index + count);
  const cuts = [...jumps.keys()].filter((n) => !isInside(n));
  const ending = cuts.findLast((n) => jumps.length - n >= 3) ?? 0;
  const firsts = [...Array(STEPS_BACK + 1).keys()].map((step) => {
    const even = ending * (1 - step / STEPS_BACK);
    return cuts.reduce((best, n) => Math.abs(n - even) < Math.abs(best - even) ? n : best);
  });
  return [...new Set(firsts)];
}

/**
 * The ids of the backward steps, the rehearsal and the game from memory. Each holds the whole plan, so
 * that progress on one plan never counts for another.
 * @param {Plan} plan
 * @param {string} link
 */
export const stepIdsOf = (plan, link) =>
  Array.from({ length: firstJumpsOf(plan).length + 2 }, (_, n) => `plan.${link}-${n + 1}`);
