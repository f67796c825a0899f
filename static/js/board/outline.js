// The outline of the wood under a board that is not round. It follows the holes at the distance of
// a rim, however they lie: in a star, round a gap, or in several pieces.

import { cellOf, holeAt, stepsOf } from "../core/board.js";

/** @import { Board } from "../core/board.js" */

/** From the middle of an outer hole to the edge of the wood. Neighbouring holes are 1 apart. */
const RIM = 0.92;
/** The width of the bevel, as a share of the board's width. */
const BEVEL = 0.006;
/** A small board is drawn no larger than if it were this many holes wide. */
const FEWEST_ACROSS = 5;
/** The sides of the polygon that stands for a circle, which are enough for it to look round. */
const SIDES = 32;

/**
 * The square that a board is drawn in, measured like its points, and the width of its holes.
 * @param {Board} board
 */
export function frameOf({ points }) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = Object.values(points).map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const side = Math.max(right - left, bottom - top, FEWEST_ACROSS - 1) + 2 * RIM;
  return { middle: [(left + right) / 2, (top + bottom) / 2], side, across: right - left + 1 };
}

/**
 * The CSS properties that cut a board's wood to its shape.
 * @param {Board} board
 */
export function cutOf(board) {
  const { side, across } = frameOf(board);
  return {
    "--outline": polygonOf(board, RIM),
    "--face": polygonOf(board, RIM - BEVEL * side),
    "--span": `${100 * across / side}%`,
    "--columns": String(across),
  };
}

/**
 * Lays a bar with round ends over each straight run of holes. The polygon goes round one bar after
 * another, and returns to its first point in between, so it covers just what the bars do.
 * @param {Board} board
 * @param {number} rim
 */
function polygonOf(board, rim) {
  const { middle, side } = frameOf(board);
  const bars = runsOf(board).map(([first, last]) =>
    Array.from({ length: SIDES + 1 }, (_, n) => {
      const angle = Math.atan2(last[1] - first[1], last[0] - first[0]) +
        2 * Math.PI * ((n + 0.5) / SIDES - 0.25);
      const end = n % SIDES < SIDES / 2 ? last : first;
      return [Math.cos(angle), Math.sin(angle)]
        .map((out, axis) =>
          `${(50 + 100 * (end[axis] + rim * out - middle[axis]) / side).toFixed(2)}%`
        )
        .join(" ");
    })
  );
  return `polygon(${bars.map((bar) => [bar, bars[0][0]])})`;
}

/**
 * The first and the last point of each run of neighbouring holes. Diagonal neighbours count on any
 * board, so that a stepped edge is cut straight. A row's run may be a single hole.
 * @param {Board} board
 */
const runsOf = ({ holes, points, lattice }) =>
  stepsOf(lattice === "square" ? "diagonal" : lattice)
    .filter(([dx, dy]) => (dy || dx) > 0)
    .flatMap(([dx, dy]) =>
      holes.flatMap((hole) => {
        const [x, y] = cellOf(hole);
        const along = (/** @type {number} */ n) => points[holeAt([x + n * dx, y + n * dy])];
        let length = 0;
        while (along(length + 1)) length++;
        return along(-1) || dy && !length ? [] : [[along(0), along(length)]];
      })
    );
