// Says a slip in the method's words, and marks it on the board. Lessons and the game's page share
// this.

import { lineOf } from "../core/position.js";
import { jumpText, sentences, t } from "../ui/i18n.js";

/** @import { Package } from "../core/plan.js" */
/** @import { Slip } from "../core/slip.js" */

/**
 * The phrase by which to remember a kind of package.
 * @param {Package["kind"]} kind
 */
export const cueOf = (kind) =>
  ({ three: t("cueThree"), six: t("cueSix"), ell: t("cueEll"), home: "" })[kind];

/**
 * The package that was due, as in "this Six". It is empty if a single jump was due.
 * @param {Pick<Slip, "pack">} slip
 */
export const dueName = ({ pack }) =>
  pack ? { three: t("thisThree"), six: t("thisSix"), ell: t("thisEll"), home: "" }[pack.kind] : "";

/**
 * Names a slip, and gives the rule that would have avoided it.
 * @param {Slip} slip
 */
export const slipText = (slip) => sentences(...nameAndRule(slip));

/**
 * The same, for a slip that was not the last jump.
 * @param {Slip} slip
 */
export function slipTextAt(slip) {
  const [name, rule] = nameAndRule(slip);
  return sentences(t("atJump", { n: slip.number }), slip.pack?.helper && name, rule);
}

/**
 * @param {Slip} slip
 * @returns {[name: string, rule: string]}
 */
function nameAndRule(slip) {
  const { kind, pack, plan } = slip;
  if (!pack?.helper) {
    const rule = t("ruleSingle", { jump: jumpText(plan.jumps[0]) });
    return [kind === "early" ? t("slipEarly") : t("slipOffPlan"), rule];
  }
  const blanks = { it: dueName(slip), hole: pack.helper[0] };
  switch (kind) {
    case "corner":
      return [t("slipCorner"), landsBesideHelper(slip) ? t("ruleNoRoom") : t("ruleCorner")];
    case "helper":
      return [t("slipHelper"), t("ruleHelper", blanks)];
    case "notBack":
      return [t("slipNotBack"), t("ruleNotBack", blanks)];
    case "helperLost":
      return [t("slipHelperLost"), t("ruleHelperLost", blanks)];
    case "tooSoon":
      return [t("slipTooSoon", blanks), cueOf(pack.kind)];
    case "early":
      return [t("slipEarly"), lendsHelper(slip) ? t("ruleLends", blanks) : t("ruleEarly", blanks)];
    case "halfDone":
      return [t("slipHalfDone", blanks), t("ruleHalfDone")];
    case "stray":
      return [t("slipStray", blanks), cueOf(pack.kind)];
  }
}

/**
 * Whether the block that a jump broke into holds the helper of the package that was due.
 * @param {Slip} slip
 */
function lendsHelper({ jump, pack, plan: { start, packages } }) {
  const [, over] = lineOf(start.board, jump) ?? [];
  return packages.some(({ block }) =>
    block.includes(over) && block.includes(`${pack?.helper?.[0]}`)
  );
}

/**
 * Whether the wrong corner landed beside the helper too. That happens when the helper faces the
 * middle of its block, and the usual rule would then not say what went wrong.
 * @param {Slip} slip
 */
function landsBesideHelper({ jump, pack, plan: { start: { board } } }) {
  const [, , landing] = lineOf(board, jump) ?? [];
  return board.lines.some(([from, over]) => from === landing && over === pack?.helper?.[0]);
}

/**
 * @param {Slip} slip
 * @returns {import("../board/marks.js").Marks}
 */
export const slipMarks = ({ jump, pack, plan }) =>
  pack?.helper
    ? { mistake: jump, block: pack.block, helper: pack.helper }
    : { mistake: jump, labelled: plan.jumps[0].split("-") };
