// The outline of the wood under a board that is not round. It follows the holes at the distance of
// a rim, however they lie: in a star, round a gap, or in several pieces.

import { cellOf, holeAt, stepsOf } from "../core/board.js";

/** @import { Board } from "../core/board.js" */
/** @typedef {ReturnType<typeof frameOf>} Frame */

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
 * @param {Frame} [frame]
 */
export function cutOf(board, frame = frameOf(board)) {
  const { side, across } = frame;
  return {
    "--outline": polygonOf(board, frame, RIM),
    "--face": polygonOf(board, frame, RIM - BEVEL * side),
    "--span": `${100 * across / side}%`,
    "--columns": String(across),
  };
}

/**
 * Lays a bar with round ends over each straight run of holes. A polygon has to be one line, so it
 * walks from hole to hole and back, and goes round each bar where that begins. The walk encloses
 * nothing, and stays on the wood, where a printer cannot show it as a hairline.
 * @param {Board} board
 * @param {Frame} frame
 * @param {number} rim
 */
function polygonOf({ holes, points, lattice }, { middle, side }, rim) {
  // Diagonal neighbours count on any board, so that a stepped edge is cut straight.
  const steps = stepsOf(lattice === "square" ? "diagonal" : lattice);
  const unvisited = new Set(holes);

  /**
   * @param {string} hole
   * @returns {number[][]}
   */
  function walkFrom(hole) {
    if (!unvisited.delete(hole)) return [];
    const [[x, y], here] = [cellOf(hole), points[hole]];
    return [
      here,
      ...steps.flatMap(([dx, dy]) => {
        const along = (/** @type {number} */ n) => holeAt([x + n * dx, y + n * dy]);
        let length = 0;
        while (points[along(length + 1)]) length++;
        // A row's run may be a single hole.
        const beginsRun = !points[along(-1)] && (dy ? dy > 0 && length : dx > 0);
        const bar = beginsRun ? barOver(here, points[along(length)], rim) : [];
        return [bar, walkFrom(along(1))].flatMap((loop) => loop.length ? [...loop, here] : []);
      }),
    ];
  }

  const corners = holes.map(walkFrom).flatMap((piece) =>
    piece.length ? [...piece, points[holes[0]]] : []
  );
  const inPercent = (/** @type {number[]} */ point) =>
    point.map((at, axis) => `${(50 + 100 * (at - middle[axis]) / side).toFixed(2)}%`).join(" ");
  return `polygon(${corners.map(inPercent)})`;
}

/**
 * The corners of a bar with round ends. The first is repeated at the end.
 * @param {number[]} first
 * @param {number[]} last
 * @param {number} rim
 */
const barOver = (first, last, rim) =>
  Array.from({ length: SIDES + 1 }, (_, n) => {
    const direction = Math.atan2(last[1] - first[1], last[0] - first[0]);
    const angle = direction + 2 * Math.PI * ((n + 0.5) / SIDES - 0.25);
    const [x, y] = n % SIDES < SIDES / 2 ? last : first;
    return [x + rim * Math.cos(angle), y + rim * Math.sin(angle)];
  });
