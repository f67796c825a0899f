// What a plan's card and its lesson share: the link that carries the plan, and its outline.

import { readLink } from "../core/link.js";
import { planOf } from "../core/shapes.js";
import { t } from "../ui/i18n.js";

/** @import { partsOf } from "../core/shapes.js" */

/**
 * The plan and the goal that a link holds, or null unless it is a whole game that wins.
 * @param {import("../core/position.js").Boards} boards
 * @param {string} link
 */
export function readPlan(boards, link) {
  const shared = readLink(boards, link);
  if (typeof shared === "string" || !shared.jumps.length) return null;
  const plan = planOf(shared.start, shared.jumps);
  return shared.goal.isMetBy(plan.history[plan.jumps.length]) ? { plan, goal: shared.goal } : null;
}

/**
 * The parts of a plan in a few signs, such as "3, 3, 6, 6, 6, L, home".
 * @param {ReturnType<typeof partsOf>} parts
 */
export const outlineOf = (parts) =>
  parts.map(({ kind, count: n }) =>
    ({
      three: "3",
      six: "6",
      ell: t("ell"),
      home: t("outlineHome"),
      jumps: t("outlineJumps", { n }),
    })[
      kind
    ]
  ).join(", ");
