// Draws a puzzle's small picture as five SVG paths. A board's own markup has a hundred elements,
// and a dialog full of those is slow to open on a phone.

import { cloneTemplate, cutOf } from "../../board/markup.js";

/** @import { Board, Position } from "../../core/position.js" */

/** The share of a round board's width that its holes take, as in board.css. */
const ROUND_SPAN = 83;

/**
 * @param {Position} position
 * @param {string[]} goalHoles
 */
export function miniature({ board, pegs }, goalHoles) {
  const picture = emptyBoard(board).cloneNode(true);
  const [goal, _holes, ...pegLayers] = /** @type {Element} */ (picture).children;
  goal.setAttribute("d", dots(board, goalHoles));
  for (const layer of pegLayers) layer.setAttribute("d", dots(board, [...pegs]));
  return /** @type {Element} */ (picture);
}

/**
 * A line of no length with round ends is drawn as a dot, as wide as its stroke.
 * @param {Board} board
 * @param {string[]} holes
 */
const dots = ({ points }, holes) => holes.map((hole) => `M${points[hole]}h0`).join("");

/** @type {Map<Board, Element>} */
const emptyBoards = new Map();

/** @param {Board} board */
function emptyBoard(board) {
  const known = emptyBoards.get(board);
  if (known) return known;
  const picture = cloneTemplate("miniature");
  const cut = cutOf(board);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = board.holes.map((hole) => board.points[hole][axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const side = (right - left + 1) * 100 / (parseFloat(cut["--span"]) || ROUND_SPAN);
  picture.setAttribute(
    "viewBox",
    [(left + right - side) / 2, (top + bottom - side) / 2, side, side].join(" "),
  );
  picture.style.clipPath = cut["--outline"] ?? "circle()";
  picture.children[1].setAttribute("d", dots(board, board.holes));
  emptyBoards.set(board, picture);
  return picture;
}
