// Says what the holes that a player has marked amount to, or why they are no block.

import { listed, t, tn } from "../../ui/i18n.js";
import { blockWith, waysByBlock } from "./stretches.js";

/** @import { Position } from "../../core/position.js" */
/** @import { Stretch } from "./stretches.js" */

/**
 * The block or the single jump that these holes are. A jump is marked by its peg and its empty hole,
 * with or without the peg in between.
 * @param {Position} leftOver the pegs that are in no stretch yet
 * @param {string[]} marked
 * @returns {Stretch | undefined}
 */
export function stretchOf(leftOver, marked) {
  if (marked.every((hole) => leftOver.has(hole))) return blockWith(leftOver.board, marked);
  const holes = leftOver.board.lines.find(([from, over, to]) =>
    leftOver.allows(`${from}-${to}`) && marked.includes(from) && marked.includes(to) &&
    marked.every((hole) => [from, over, to].includes(hole))
  );
  return holes && { kind: "jump", holes };
}

/**
 * Whether more pegs could make a block of these holes.
 * @param {Position} leftOver
 * @param {string[]} marked
 */
export const canBecomeBlock = (leftOver, marked) =>
  [...waysByBlock(leftOver.board).values()].some(([{ block }]) =>
    marked.every((hole) => block.includes(hole)) && block.every((hole) => leftOver.has(hole))
  );

/**
 * @param {Position} leftOver
 * @param {string[]} marked holes that are neither a block nor a jump
 */
export function whyNoBlock(leftOver, marked) {
  const empty = marked.filter((hole) => !leftOver.has(hole));
  if (empty.length) {
    return t("A block has a peg in every hole, but none is left on {holes}.", {
      holes: listed(empty),
    });
  }
  if (marked.length === 3) {
    return t("That is no Three. Its three pegs must be in a line, side by side.");
  }
  if (marked.length === 6) {
    return t(
      "That is no Six, which is two rows of three. Nor is it an L, which is a line of four with two more pegs round the bend.",
    );
  }
  return tn(
    "A block has three pegs or six, but {n} is marked.",
    "A block has three pegs or six, but {n} are marked.",
    { n: marked.length },
  );
}

/**
 * What a block needs in order to have a helper.
 * @param {"three" | "six" | "ell"} kind
 */
export const helperRule = (kind) =>
  ({
    three: t("One of its ends must lie between a peg and an empty hole."),
    six: t("One of its corners must land between a peg and an empty hole."),
    ell: t(
      "The peg next to the tip of its long side must lie between a peg and an empty hole.",
    ),
  })[kind];
