// Names the stretches of a drawn plan, and puts a verdict and a hint into words.

import { whyIllegal } from "../../play/texts.js";
import { jumpText, listed, sentences, t, tn } from "../../ui/i18n.js";
import { nameOf } from "../../ui/package-names.js";
import { jumpOf, singleJumpsNeeded, wayToPlay } from "./stretches.js";

/** @import { DrawnPlan } from "./drawn-plan.js" */
/** @import { Stretch } from "./stretches.js" */

/** @param {Stretch} stretch */
export const kindName = ({ kind }) =>
  kind === "jump" ? tn("a single jump", "{n} single jumps", { n: 1 }) : nameOf(kind);

/**
 * A stretch by its number, such as "block 2". Blocks and single jumps are counted together.
 * @param {DrawnPlan} plan
 * @param {number} index
 */
export const partName = ({ stretches }, index) =>
  stretches[index].kind === "jump"
    ? t("jump {n}", { n: index + 1 })
    : t("block {n}", { n: index + 1 });

/**
 * A stretch with its number and its holes, for screen readers.
 * @param {DrawnPlan} plan
 * @param {number} index
 */
export function stretchTitle(plan, index) {
  const [stretch, part] = [plan.stretches[index], partName(plan, index)];
  return stretch.kind === "jump"
    ? `${part}, ${jumpText(jumpOf(stretch))}`
    : `${part}, ${kindName(stretch)}, ${listed(stretch.holes)}`;
}

/**
 * @param {DrawnPlan} plan
 * @param {import("./verdict.js").Verdict} verdict
 */
export function verdictText(plan, { result, inBlocks, culprit }) {
  const part = culprit === undefined ? "" : partName(plan, culprit);
  const works = plan.stretches.length > 0 && t("It works so far.");
  switch (result) {
    case "won":
      return plan.end.pegs.size > 1
        ? t("Your plan wins! One last jump finishes it.")
        : t("Your plan wins!");
    case "no-helper":
      return unplayableText(plan);
    case "lost":
      if (culprit === undefined) return t("This start cannot be won.");
      return sentences(t("After {part}, no win is left.", { part }), lossAdvice(plan, culprit));
    case "unsure":
      return sentences(
        part ? t("After {part}, no win in blocks is left.", { part }) : works,
        t("The coach cannot tell whether any win is left."),
      );
    case "fits":
      if (inBlocks) return sentences(works, restText(plan.end.pegs.size));
      if (inBlocks === null) return sentences(works, t("A win is left."));
      if (!part) {
        return sentences(
          works,
          t("A win is left, but not in blocks alone: it takes several single jumps."),
        );
      }
      return t(
        "After {part}, a win is left, but not in blocks. Take {part} away, or go on with single jumps.",
        { part },
      );
  }
}

/** @param {number} pegs */
const restText = (pegs) =>
  [
    t("The rest can be cleared in blocks."),
    t("The rest can be cleared in blocks and one single jump."),
    t("The rest can be cleared in blocks and two single jumps."),
  ][singleJumpsNeeded(pegs)];

/**
 * @param {DrawnPlan} plan
 * @param {number} culprit
 */
function lossAdvice(plan, culprit) {
  const [{ stretches, history }, stuck] = [plan, plan.ways.length];
  const isBlock = (/** @type {number} */ n) => stretches[n] && stretches[n].kind !== "jump";
  const hasHelperAt = (/** @type {number} */ n) => wayToPlay(history[n], stretches[stuck]);
  return isBlock(culprit) && isBlock(stuck) && hasHelperAt(culprit) && !hasHelperAt(culprit + 1)
    ? t("It takes the helper that {part} needs.", { part: partName(plan, stuck) })
    : t("Take it away, and try something else there.");
}

/**
 * Says what is wrong with the first stretch that cannot be played.
 * @param {DrawnPlan} plan
 */
function unplayableText(plan) {
  const [index, position] = [plan.ways.length, plan.end];
  const [{ kind, holes }, n] = [plan.stretches[index], index + 1];
  if (kind === "jump") {
    const reason = whyIllegal(position, jumpOf({ kind, holes }));
    return t("Jump {n} cannot be played by then: {reason}.", { n, reason });
  }
  const hole = holes.find((each) => !position.has(each));
  if (hole) return t("Block {n} will have no peg on {hole} by then.", { n, hole });
  return sentences(
    t("Block {n} will have no helper by then.", { n }),
    betterPlaceText(plan, index) || t("Draw what must come before it, or take it away."),
  );
}

/**
 * Names a place in the plan at which a block has a helper, if there is one.
 * @param {DrawnPlan} plan
 * @param {number} index
 */
function betterPlaceText(plan, index) {
  const places = plan.without(index).history.map((at) => wayToPlay(at, plan.stretches[index]));
  const [later, earlier] = [
    places.findIndex((way, n) => way && n > index),
    places.findLastIndex(Boolean),
  ];
  if (later >= 0) return t("It has one after {part}.", { part: partName(plan, later) });
  return earlier >= 0 && t("It has one before {part}.", { part: partName(plan, earlier) });
}

/**
 * Divides the board into three rows of three regions, and gives the number of the one that a point
 * lies in, from 0 at the top left.
 * @param {import("../../core/board.js").Board} board
 * @param {number[]} point
 */
export function regionAt({ points }, point) {
  const [column, row] = point.map((at, axis) => {
    const reach = Math.max(...Object.values(points).map((each) => Math.abs(each[axis])));
    return Math.abs(at) <= reach / 3 ? 1 : 1 + Math.sign(at);
  });
  return 3 * row + column;
}

/** @param {number} region */
export const regionText = (region) =>
  [
    t("Think about the top left of the board."),
    t("Think about the top of the board."),
    t("Think about the top right of the board."),
    t("Think about the left of the board."),
    t("Think about the middle of the board."),
    t("Think about the right of the board."),
    t("Think about the bottom left of the board."),
    t("Think about the bottom of the board."),
    t("Think about the bottom right of the board."),
  ][region];
