// Builds the texts that name a package and say what it clears.

import { listed, t } from "./i18n.js";

/** @import { Package } from "../core/plan.js" */
/** @import { Board } from "../core/board.js" */
/** @import { Position } from "../core/position.js" */

/** @param {Package["kind"]} kind */
export const nameOf = (kind) =>
  ({ three: t("Three"), six: t("Six"), ell: t("L"), home: t("Home") })[kind];

/**
 * A package's name and what is left of its task, such as "Six: clear the left arm."
 * @param {Package | undefined} pack
 * @param {Position} position
 */
export const packageText = (pack, position) =>
  pack ? t("{name}: {task}.", { name: nameOf(pack.kind), task: taskOf(pack, position) }) : "";

/**
 * @param {Package} pack
 * @param {Position} position
 */
function taskOf({ kind, block }, { board, pegs }) {
  const left = block.filter((hole) => pegs.has(hole));
  if (kind === "home") return t("finish in the centre");
  // The helper's jump back takes the last peg, which in a Six is outside the block.
  if (left.length < 2) return t("bring the helper back");
  if (kind === "three") {
    return left.length < 3
      ? t("jump the farthest peg in")
      : t("clear {holes}", { holes: listed(left) });
  }
  const [[first, last], arm] = [farthestApart(block, board), kind === "six" && armOf(block, board)];
  if (arm || left.length < block.length) return arm || t("clear the rest of the block");
  return kind === "ell"
    ? t("clear from {first} round to {last}", { first, last })
    : t("clear the block between {first} and {last}", { first, last });
}

/**
 * If a block lies in one arm of the English board, the task of clearing that arm. Otherwise null.
 * @param {string[]} block
 * @param {Board} board
 */
function armOf(block, { id, points }) {
  /**
   * @param {0 | 1} axis
   * @param {1 | -1} sign
   */
  const isInArm = (axis, sign) =>
    id === "english" && block.every((h) => sign * points[h][axis] > 1);
  if (isInArm(0, -1)) return t("clear the left arm");
  if (isInArm(0, 1)) return t("clear the right arm");
  if (isInArm(1, -1)) return t("clear the top arm");
  return isInArm(1, 1) ? t("clear the bottom arm") : null;
}

/**
 * @param {string[]} holes
 * @param {Board} board
 */
function farthestApart(holes, { points }) {
  /** @param {string[]} pair */
  const span = ([a, b]) => Math.hypot(points[a][0] - points[b][0], points[a][1] - points[b][1]);
  return holes.flatMap((a) => holes.map((b) => [a, b])).sort((p, q) => span(q) - span(p))[0];
}
