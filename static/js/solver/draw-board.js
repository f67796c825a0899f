// Draws the Solver's board: a position, or the canvas on which a board's shape is being changed.

import { Position } from "../core/position.js";
import { cutOf, frameOf } from "../board/outline.js";
import { BoardView } from "../board/view.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { holeText, withMarks, withVerdict } from "../play/texts.js";

/** @import { Marks } from "../board/marks.js" */

const view = new BoardView(find("#board"), { hasTestHooks: true });

/**
 * @param {Position} position
 * @param {Marks} marks
 */
export function drawPosition(position, marks) {
  /** @type {Record<string, string | undefined>} */
  const badgeTexts = { "✓": t("the last peg can end here"), "?": t("result unknown") };
  /** @param {string} hole */
  function describe(hole) {
    const landings = Object.entries(marks.judged ?? {})
      .filter(([jump]) => jump.split("-")[0] === hole)
      .map(([jump, verdict]) => withVerdict(jump.split("-")[1], verdict));
    const text = withMarks(marks, hole, holeText(position, hole, landings));
    const badge = badgeTexts[marks.badges?.[hole] ?? ""];
    return badge ? `${text}, ${badge}` : text;
  }
  view.show({ position, marks, describe });
}

/**
 * A hole's name changes when a column or a row is added, so a place is told by its row and number.
 * @param {import("./sketch.js").Sketch} sketch
 * @param {import("./draft.js").Draft} draft the draft that it shows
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
  const marks = { absent, target: goal, guides: canvas.lattice !== "square" };
  view.show({ position, marks, describe });

  const points = Object.fromEntries(holes.map((hole) => [hole, canvas.points[hole]]));
  const cut = cutOf({ ...canvas, holes, points }, frameOf(canvas));
  const { style } = find("#board .board");
  for (const [name, value] of Object.entries(cut)) style.setProperty(name, value);
}
