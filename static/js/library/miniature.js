// Draws a puzzle's small picture as five SVG paths. A board's own markup has a hundred elements,
// and a page full of those is slow to open on a phone.

import { cloneTemplate } from "../board/markup.js";
import { cutOf, frameOf } from "../board/outline.js";

/** @import { Board } from "../core/board.js" */
/** @import { Position } from "../core/position.js" */

/** The share of a round board's width that its holes take, as in board.css. */
const ROUND_SPAN = 0.83;

/**
 * @param {Position} position
 * @param {string[]} [goalHoles]
 */
export function miniature({ board, pegs }, goalHoles = []) {
  const picture = /** @type {Element} */ (emptyBoard(board).cloneNode(true));
  const [goal, _holes, ...pegLayers] = picture.children;
  goal.setAttribute("d", dots(board, goalHoles));
  for (const layer of pegLayers) layer.setAttribute("d", dots(board, [...pegs]));
  return picture;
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
  const frame = frameOf(board);
  const side = board.isRound ? frame.across / ROUND_SPAN : frame.side;
  picture.setAttribute(
    "viewBox",
    [...frame.middle.map((at) => at - side / 2), side, side].join(" "),
  );
  picture.style.clipPath = board.isRound ? "circle()" : cutOf(board)["--outline"];
  picture.children[1].setAttribute("d", dots(board, board.holes));
  emptyBoards.set(board, picture);
  return picture;
}
