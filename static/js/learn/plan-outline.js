// What a plan's card and its lesson share: the link that carries the plan, and its outline.

import { readLink } from "../core/link.js";
import { planOf } from "../core/shapes.js";
import { t, tn } from "../ui/i18n.js";

/** @import { partsOf } from "../core/shapes.js" */

const LONGEST_OUTLINE = 12;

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
