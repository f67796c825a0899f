// Draws the editor's board: a draft, or the canvas on which a draft's shape is being changed.

import { Position } from "../core/position.js";
import { cutOf, frameOf } from "../board/outline.js";
import { BoardView } from "../board/view.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { withMarks } from "../play/texts.js";

/** @import { Marks } from "../board/marks.js" */
/** @import { Draft } from "./draft.js" */

const frame = find("#editor-board");
const view = new BoardView(frame);

/**
 * Sizes the frame for a position's board, and shows the position in it.
 * @param {Position} position
 * @param {Marks} marks
 * @param {(hole: string) => string} describe
 */
function show(position, marks, describe) {
  const { board } = position;
  // A round board has less rim than the others.
  frame.style.setProperty("--side", String(frameOf(board).side - (board.isRound ? 1 : 0)));
  view.show({ position, marks: { guides: board.lattice !== "square", ...marks }, describe });
}

/**
 * @param {Draft} draft
 * @param {Marks} [answerMarks]
 */
export function drawDraft({ start, goal }, answerMarks) {
  const marks = { target: goal.holes, coordinates: true, ...answerMarks };
  /** @param {string} hole */
  const describe = (hole) =>
    withMarks(
      marks,
      hole,
      start.has(hole) ? t("{hole}, peg", { hole }) : t("{hole}, empty", { hole }),
    );
  show(start, marks, describe);
}

/**
 * A hole's name changes when a column or a row is added, so a place is told by its row and number.
 * @param {import("./sketch.js").Sketch} sketch
 * @param {Draft} draft the draft that it shows
 */
export function drawSketch(sketch, { start }) {
  const { canvas, holes, goal } = sketch;
  /** @param {string} place */
  function describe(place) {
    const row = place.slice(1);
    const n = canvas.holes.filter((other) => other.slice(1) === row).indexOf(place) + 1;
    return holes.includes(place)
      ? t("Row {row}, place {n}: hole", { row, n })
      : t("Row {row}, place {n}: no hole", { row, n });
  }
  const absent = canvas.holes.filter((place) => !holes.includes(place));
  const position = new Position(canvas, sketch.onCanvas(start.pegs));
  show(position, { absent, target: goal }, describe);

  const points = Object.fromEntries(holes.map((hole) => [hole, canvas.points[hole]]));
  const cut = cutOf({ ...canvas, holes, points }, frameOf(canvas));
  const { style } = find("#editor-board .board");
  for (const [name, value] of Object.entries(cut)) style.setProperty(name, value);
}
