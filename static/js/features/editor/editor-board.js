// Draws the editor's board: a draft, or the canvas on which a draft's shape is being changed.

import { cutOf, frameOf } from "../../board/outline.js";
import { BoardView } from "../../board/view.js";
import { Position } from "../../core/position.js";
import { find } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { withMarks } from "../../ui/messages.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Marks } from "../../board/marks.js" */
/** @import { Draft } from "./draft.js" */

const frame = find("#editor-board");
const view = new BoardView(frame);

/** @param {Board} board */
function commonMarks(board) {
  // A round board has less rim than the others.
  frame.style.setProperty("--side", String(frameOf(board).side - Number(Boolean(board.isRound))));
  return { guides: board.lattice !== "square" };
}

/**
 * @param {Draft} draft
 * @param {Marks} [answerMarks]
 */
export function drawDraft({ board, start, goal }, answerMarks) {
  const marks = { ...commonMarks(board), target: goal.holes, coordinates: true, ...answerMarks };
  /** @param {string} hole */
  const describe = (hole) =>
    withMarks(marks, hole, start.has(hole) ? t("holePeg", { hole }) : t("holeEmpty", { hole }));
  view.show({ position: start, marks, describe });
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
    return holes.includes(place) ? t("placeWithHole", { row, n }) : t("placeWithout", { row, n });
  }
  const absent = canvas.holes.filter((place) => !holes.includes(place));
  const position = new Position(canvas, sketch.onCanvas(start.pegs));
  view.show({ position, marks: { ...commonMarks(canvas), absent, target: goal }, describe });

  const points = Object.fromEntries(holes.map((hole) => [hole, canvas.points[hole]]));
  for (
    const [name, value] of Object.entries(cutOf({ ...canvas, holes, points }, frameOf(canvas)))
  ) {
    find("#editor-board .board").style.setProperty(name, value);
  }
}
