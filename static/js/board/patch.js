// Draws a patch under a group of holes. It is a thick line from each hole to its neighbours, so it fits
// any board.

import { cloneTemplate } from "./markup.js";

/**
 * @typedef {object} Patch
 * @property {string[]} holes
 * @property {string[]} look its CSS classes
 * @property {boolean} isFilled the gaps between its holes are covered too
 */

/** Neighbouring holes are 1 apart, and those across a gap up to the square root of 3. */
const [NEIGHBOURS, ACROSS_A_GAP] = [1.1, 1.8];

/**
 * @param {import("./markup.js").Cells} cells
 * @param {import("../core/board.js").Board} board
 * @param {Patch} patch
 */
export function drawPatch(cells, { points }, { holes, look, isFilled }) {
  const [left, top] = points[holes[0]];
  const places = holes.map((hole) => [points[hole][0] - left, points[hole][1] - top]);
  // A jump along a diagonal has just two holes, which are further apart than neighbours.
  const reach = isFilled || holes.length === 2 ? ACROSS_A_GAP : NEIGHBOURS;
  const lines = places.flatMap(([x, y], n) =>
    places.slice(n + 1).filter(([toX, toY]) => Math.hypot(toX - x, toY - y) < reach)
      .map((to) => `M${x},${y}L${to}`)
  );
  const element = cloneTemplate("patch");
  element.classList.add(...look);
  for (const path of element.children) path.setAttribute("d", lines.join(""));
  cells.get(holes[0])?.append(element);
  return element;
}
