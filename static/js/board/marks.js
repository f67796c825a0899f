// Draws a board's pegs and its marks, which are all that it can show besides the pegs. To add a
// mark, add its name here and its shape in board.css.

import { cloneTemplate, setAttribute } from "./markup.js";
import { drawPatch } from "./patch.js";

/** @import { Verdict } from "../core/outlook.js" */
/** @import { Board } from "../core/board.js" */
/** @import { Position } from "../core/position.js" */
/** @import { Cells } from "./markup.js" */

/** The marks that a hole either has or lacks. Each name is also a CSS class. */
const ON_HOLES = /** @type {const} */ ([
  "target",
  "movable",
  "held",
  "landing",
  "captured",
  "ghost",
  "refused",
  "winner",
  "labelled",
  "block",
  "helper",
  "stranded",
  "ending",
  "returned",
  "absent",
  "ruled-out",
  "faded",
]);

/**
 * The marks to show. Each name in `ON_HOLES` takes a list of holes. `verdicts` has the coach's
 * verdict on each landing hole, and `colours` the holes of each of the three colours. `coordinates`
 * shows the names of the columns and rows. `hint` and `mistake` are jumps, drawn as arrows.
 * `guides` joins neighbouring holes by lines, and `taken` is the number of pegs on the rim.
 * `badges` has a few characters to write on a hole. `judged` has a verdict for each of some jumps, and
 * `backward` is a jump over an empty hole, which puts a peg back there. `suspect` lists the holes
 * that may have been copied wrongly. `patches` are the blocks of a drawn plan, and `arrows` its jumps.
 * @typedef {Partial<Record<typeof ON_HOLES[number], (string | null | undefined)[]>> & {
 *   verdicts?: Record<string, Verdict | undefined>,
 *   badges?: Record<string, string | undefined>,
 *   colours?: string[][],
 *   coordinates?: boolean,
 *   guides?: boolean,
 *   taken?: number,
 *   hint?: string | null,
 *   mistake?: string | null,
 *   suspect?: string[],
 *   backward?: string,
 *   judged?: Record<string, Verdict>,
 *   patches?: import("./patch.js").Patch[],
 *   arrows?: string[],
 * }} Marks
 */

/**
 * @param {string[][]} colours
 * @param {string} hole
 */
export const colourOf = (colours, hole) => colours.findIndex((holes) => holes.includes(hole));

/**
 * Shows these pegs, and the marks on their holes. A hole that has not changed is not touched.
 * @param {Cells} cells
 * @param {Position} position
 * @param {Marks} marks
 */
export function paintHoles(cells, position, marks) {
  const [from, to] = marks.hint?.split("-") ?? [];
  const inUse = ON_HOLES.filter((mark) => marks[mark]?.some(Boolean));
  for (const [hole, cell] of cells) {
    const classes = ["hole", ...inUse.filter((mark) => marks[mark]?.includes(hole))];
    if (position.has(hole)) classes.push("full");
    if (marks.coordinates) classes.push("ruled");
    setAttribute(cell, "class", classes.join(" "));
    setAttribute(cell, "data-verdict", marks.verdicts?.[hole]);
    setAttribute(cell, "data-suspect", marks.suspect?.includes(hole) && "");
    setAttribute(cell, "data-badge", marks.badges?.[hole]);
    setAttribute(cell, "data-colour", marks.colours && String(colourOf(marks.colours, hole)));
    setAttribute(cell, "data-hint", hole === from ? "from" : hole === to && "to");
  }
}

/**
 * Draws the marks that lead from hole to hole, and returns their elements.
 * @param {Cells} cells
 * @param {Board} board
 * @param {Marks} marks
 */
export function drawLines(cells, board, marks) {
  const drawn = [];
  if (marks.guides) {
    const pairs = board.lines.flatMap(([from, over, to]) =>
      from < to && ![from, over, to].some((hole) => marks.absent?.includes(hole))
        ? [`${from}-${over}`, `${over}-${to}`]
        : []
    );
    for (const pair of new Set(pairs)) drawn.push(drawArrow("guide-line", cells, board, pair));
  }
  if (marks.mistake) drawn.push(drawCurve("wrong-arrow", cells, board, marks.mistake, marks.hint));
  if (marks.backward) drawn.push(drawCurve("backward-arrow", cells, board, marks.backward));
  for (const [jump, verdict] of Object.entries(marks.judged ?? {})) {
    const arrow = drawArrow("judged-jump", cells, board, jump);
    arrow.dataset.verdict = verdict;
    arrow.style.setProperty("--turn", arrow.style.rotate);
    drawn.push(arrow);
  }
  for (const patch of marks.patches ?? []) drawn.push(drawPatch(cells, board, patch));
  for (const jump of marks.arrows ?? []) drawn.push(drawArrow("planned-jump", cells, board, jump));
  if (marks.hint) drawn.push(drawArrow("arrow", cells, board, marks.hint));
  return drawn;
}

/**
 * An arrow that is curved, by default to its left. It is flipped so that it curves away from the hint. If
 * there is no hint to one side, it curves towards the middle of the board.
 * @param {string} template
 * @param {Cells} cells
 * @param {Board} board
 * @param {string} jump
 * @param {string | null} [hint]
 */
function drawCurve(template, cells, board, jump, hint) {
  const arrow = drawArrow(template, cells, board, jump);
  const hintsSide = hint ? sideOf(board, jump, middleOf(board, hint)) : 0;
  if ((hintsSide || -sideOf(board, jump, [0, 0])) < 0) arrow.style.transform = "scaleY(-1)";
  return arrow;
}

/**
 * @param {string} template
 * @param {Cells} cells
 * @param {Board} board
 * @param {string} jump
 */
function drawArrow(template, cells, board, jump) {
  const [[x, y], [toX, toY]] = endsOf(board, jump);
  const arrow = cloneTemplate(template);
  // A diagonal of a square is longer than its side.
  if (board.lattice === "diagonal" && x !== toX && y !== toY) arrow.style.scale = `${Math.SQRT2} 1`;
  arrow.style.rotate = `${Math.atan2(toY - y, toX - x)}rad`;
  cells.get(jump.split("-")[0])?.append(arrow);
  return arrow;
}

/**
 * @param {Board} board
 * @param {string} jump
 */
const endsOf = (board, jump) => jump.split("-").map((hole) => board.points[hole]);

/**
 * @param {Board} board
 * @param {string} jump
 */
function middleOf(board, jump) {
  const [[x, y], [toX, toY]] = endsOf(board, jump);
  return [(x + toX) / 2, (y + toY) / 2];
}

/**
 * Negative if a point is on a jump's left, positive if it is on its right, and 0 if it is in line.
 * @param {Board} board
 * @param {string} jump
 * @param {number[]} point
 */
function sideOf(board, jump, [atX, atY]) {
  const [[x, y], [toX, toY]] = endsOf(board, jump);
  return Math.round((toX - x) * (atY - y) - (toY - y) * (atX - x));
}
