// The one layer of marks: all that a board can show besides its pegs.
// A new mark is a name here and a shape in board.css.

import { copyOfTemplate, setAttribute } from "./drawing.js";

/** @import { Verdict } from "../core/outlook.js" */
/** @import { Board, Position } from "../core/position.js" */
/** @import { Cells } from "./drawing.js" */

/** Marks that a hole has or has not. Each is a class. */
const ON_HOLES = /** @type {const} */ ([
  "movable",
  "held",
  "landing",
  "captured",
  "ghost",
  "refused",
  "winner",
  "labelled",
]);

/**
 * @typedef {Partial<Record<typeof ON_HOLES[number], (string | null | undefined)[]>> & {
 *   verdicts?: Record<string, Verdict | undefined>,
 *   hint?: string | null,
 *   mistake?: string | null,
 * }} Marks lists of holes; the coach's verdict on landing holes; two jumps, drawn as arrows
 */

/** Show these pegs and marks, and no others. @param {Cells} cells @param {Position} position @param {Marks} marks */
export function paint(cells, position, marks) {
  const [from, to] = marks.hint?.split("-") ?? [];
  for (const [hole, cell] of cells) {
    cell.classList.toggle("full", position.has(hole));
    for (const mark of ON_HOLES) cell.classList.toggle(mark, marks[mark]?.includes(hole) ?? false);
    setAttribute(cell, "data-verdict", marks.verdicts?.[hole]);
    setAttribute(cell, "data-hint", hole === from ? "from" : hole === to && "to");
    for (const arrow of cell.querySelectorAll(".arrow")) arrow.remove();
  }
  if (marks.mistake) drawArrow(cells, position.board, marks.mistake).classList.add("wrong");
  if (marks.hint) drawArrow(cells, position.board, marks.hint);
}

/** @param {Cells} cells @param {Board} board @param {string} jump */
function drawArrow(cells, board, jump) {
  const [from, to] = jump.split("-");
  const [[x, y], [toX, toY]] = [board.points[from], board.points[to]];
  const arrow = copyOfTemplate("arrow");
  arrow.style.rotate = `${Math.atan2(toY - y, toX - x)}rad`;
  cells.get(from)?.append(arrow);
  return arrow;
}
