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
  ({
    three: t("Helper out, farthest peg in, helper back."),
    six: t("A corner jumps in, two pegs fill the gap, then a Three."),
    ell: t("Helper out; play the bend, both ends and the bend again; helper back."),
    home: "",
  })[kind];

/**
 * The package that was due, as in "this Six". It is empty if a single jump was due.
 * @param {Pick<Slip, "pack">} slip
 */
export const dueName = ({ pack }) =>
  pack ? { three: t("this Three"), six: t("this Six"), ell: t("this L"), home: "" }[pack.kind] : "";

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
  return sentences(t("Jump {n} was a slip.", { n: slip.number }), slip.pack?.helper && name, rule);
}

/**
 * @param {Slip} slip
 * @returns {[name: string, rule: string]}
 */
function nameAndRule(slip) {
  const { kind, pack, plan } = slip;
  if (!pack?.helper) {
    const rule = t("The plan plays {jump} instead.", { jump: jumpText(plan.jumps[0]) });
    return [
      kind === "early" ? t("Too early for that block.") : t("That jump leaves the plan."),
      rule,
    ];
  }
  const blanks = { it: dueName(slip), hole: pack.helper[0] };
  switch (kind) {
    case "corner":
      return [
        t("Wrong corner."),
        landsBesideHelper(slip)
          ? t("The helper has no room to jump over that one. Begin with the other.")
          : t("Begin a Six with the corner that lands beside the helper."),
      ];
    case "helper":
      return [
        t("Wrong helper."),
        t("The helper of {it} is the peg on {hole}, marked with a diamond.", blanks),
      ];
    case "notBack":
      return [
        t("The helper was not brought back."),
        t("To finish {it}, it must return to {hole}.", blanks),
      ];
    case "helperLost":
      return [
        t("That jump loses the helper."),
        t("In {it}, the helper only jumps out and back, and must not be taken.", blanks),
      ];
    case "tooSoon":
      return [t("That jump comes later in {it}.", blanks), cueOf(pack.kind)];
    case "early":
      return [
        t("Too early for that block."),
        lendsHelper(slip)
          ? t("It lends the helper that {it} needs, so it must wait.", blanks)
          : t("First play {it}, which is tinted.", blanks),
      ];
    case "halfDone":
      return [
        t("You left {it} half done.", blanks),
        t("Clear its block and bring its helper back, before any other jump."),
      ];
    case "stray":
      return [t("That jump is not part of {it}.", blanks), cueOf(pack.kind)];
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
