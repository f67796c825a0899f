// Shows a board on the page. The caller says all that it should show in one call, and the view
// decides nothing itself.

import { animateChange } from "./animation.js";
import { makeGrid } from "./grid.js";
import { drawLines, paintHoles } from "./marks.js";
import { markupOf, setAttribute } from "./markup.js";
import { showTakenPegs } from "./taken-pegs.js";

/** @import { Position } from "../core/position.js" */
/** @import { Marks } from "./marks.js" */
/** @typedef {{position: Position, marks: Marks, describe: (hole: string) => string}} Scene */

/**
 * Draws a board that takes no input, such as a thumbnail.
 * @param {Position} position
 * @param {Marks} [marks]
 */
export function picture(position, marks = {}) {
  const { element, cells } = markupOf(position.board);
  paintHoles(cells, position, marks);
  drawLines(cells, position.board, marks);
  return element;
}

export class BoardView {
  #frame;
  #hasTestHooks;
  /** @type {import("./markup.js").Cells} */
  #cells = new Map();
  /** @type {Position | undefined} */
  #shown;
  /** The arrows and guide lines on show, and the marks that they were drawn for, as JSON. */
  #lines = { elements: /** @type {HTMLElement[]} */ ([]), key: "" };

  /**
   * @param {HTMLElement} frame a labelled element, which becomes the grid
   * @param {{hasTestHooks?: boolean}} [options] whether the holes get the `data-hole` and
   *   `data-peg` attributes that docs/api.md promises. Only a page's main board has them
   */
  constructor(frame, { hasTestHooks = false } = {}) {
    this.#frame = frame;
    this.#hasTestHooks = hasTestHooks;
  }

  /** @param {Scene} scene */
  show({ position, marks, describe }) {
    const before = this.#shown;
    this.#shown = position;
    if (position.board !== before?.board) {
      this.#cells = makeGrid(this.#frame, position.board);
      this.#lines.key = "";
    }
    paintHoles(this.#cells, position, marks);
    this.#showLines(position.board, marks);
    for (const [hole, cell] of this.#cells) {
      setAttribute(cell, "aria-label", describe(hole));
      setAttribute(cell, "aria-selected", marks.held?.includes(hole) && "true");
      setAttribute(cell, "data-hole", this.#hasTestHooks && hole);
      setAttribute(cell, "data-peg", this.#hasTestHooks && position.has(hole) && "");
    }
    if (marks.taken !== undefined) showTakenPegs(this.#frame.children[0], marks.taken);
    if (before && before.key !== position.key) animateChange(this.#cells, before, position);
  }

  /**
   * @param {Position["board"]} board
   * @param {Marks} marks
   */
  #showLines(board, { guides, absent, mistake, hint, backward, judged, patches, arrows }) {
    const marks = { guides, absent, mistake, hint, backward, judged, patches, arrows };
    const key = JSON.stringify(marks);
    if (key === this.#lines.key) return;
    for (const element of this.#lines.elements) element.remove();
    this.#lines = { elements: drawLines(this.#cells, board, marks), key };
  }
}
