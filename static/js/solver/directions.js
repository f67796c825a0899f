// Says a step in words that suit a board with no letters. A peg is found by counting from the nearest
// edges, so that there is never far to count.

import { cellOf } from "../core/board.js";
import { sentences, t } from "../ui/i18n.js";

/** @import { Board } from "../core/board.js" */

/** @param {import("./walkthrough.js").Walkthrough} walkthrough it must not be done */
export function directionsFor(walkthrough) {
  const { position: { board }, move: [from, to], step, isPuttingBack } = walkthrough;
  const isSamePeg = step > 0 && walkthrough.at(step - 1).move[1] === from;
  const place = [rowText(board, from), placeInRow(board, from)].filter(Boolean).join(", ");
  return sentences(
    isSamePeg ? t("The same peg.") : `${place}.`,
    directionText(board, from, to),
    isPuttingBack && t("Put a spare peg in the hole that it passed."),
  );
}

/** @param {string} hole */
const rowOf = (hole) => cellOf(hole)[1];

/**
 * An item's place in a list, counted from each end and from 1.
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
const fromBothEnds = (list, item) => [list.indexOf(item) + 1, list.length - list.indexOf(item)];

/**
 * @param {Board} board
 * @param {string} hole
 */
function rowText({ holes }, hole) {
  const [top, bottom] = fromBothEnds([...new Set(holes.map(rowOf))], rowOf(hole));
  if (top === bottom) return t("Middle row");
  if (top < bottom) return top === 1 ? t("Top row") : t("Row {n} from the top", { n: top });
  return bottom === 1 ? t("Bottom row") : t("Row {n} from the bottom", { n: bottom });
}

/**
 * Nothing needs saying of a row's only hole.
 * @param {Board} board
 * @param {string} hole
 */
function placeInRow({ holes }, hole) {
  const [left, right] = fromBothEnds(holes.filter((each) => rowOf(each) === rowOf(hole)), hole);
  if (left === right) return left === 1 ? "" : t("middle hole");
  if (left < right) {
    return left === 1 ? t("leftmost hole") : t("hole {n} from the left", { n: left });
  }
  return right === 1 ? t("rightmost hole") : t("hole {n} from the right", { n: right });
}

/**
 * @param {Board} board
 * @param {string} from
 * @param {string} to
 */
function directionText({ points }, from, to) {
  const [across, down] = [0, 1].map((axis) =>
    Math.sign(Math.round(points[to][axis] - points[from][axis]))
  );
  return [
    [t("Jump up and to the left."), t("Jump up."), t("Jump up and to the right.")],
    [t("Jump to the left."), "", t("Jump to the right.")],
    [t("Jump down and to the left."), t("Jump down."), t("Jump down and to the right.")],
  ][down + 1][across + 1];
}
