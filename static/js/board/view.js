// Draws the board being played. It is handed positions and decides nothing.

import { animateJump } from "./motion.js";
import { copyOfTemplate, either, t } from "../ui/dom.js";
import { lineOf } from "../core/position.js";

/** @import { Grid } from "./grid.js" */
/** @import { Position } from "../core/position.js" */
/** @typedef {"keeps" | "worsens" | "unsure"} Verdict */

const REFUSAL_MS = 600;

export class BoardView {
  #grid;
  /** @type {Position} */
  #position;
  /** @type {string | null} */
  #held = null;
  /** @type {Map<string, Verdict>} */
  #verdicts = new Map();

  /** @param {Grid} grid @param {Position} position */
  constructor(grid, position) {
    this.#grid = grid;
    this.#position = position;
  }

  /** Show a position, clear of all marks. @param {Position} position @param {string} [jump] */
  show(position, jump) {
    this.#grid.lay(position);
    this.#position = position;
    this.#verdicts = new Map();
    this.point(null);
    this.hold(null);
    const line = jump && lineOf(position.board, jump);
    animateJump(this.#grid.frame, line ? line.map((hole) => this.#grid.cell(hole)) : []);
  }

  /** @param {string | null} hole */
  hold(hole) {
    this.#held = hole;
    this.preview(null);
    this.#draw();
  }

  /** The coach's opinion of each legal jump. @param {Map<string, Verdict>} verdicts */
  judge(verdicts) {
    this.#verdicts = verdicts;
    this.#draw();
  }

  /** Show what landing on this hole would do. @param {string | null} landing */
  preview(landing) {
    const jump = `${this.#held}-${landing}`;
    const line = this.#position.legal.includes(jump) ? lineOf(this.#position.board, jump) : null;
    for (const [hole, cell] of this.#grid.cells) {
      cell.classList.toggle("captured", hole === line?.[1]);
      cell.classList.toggle("ghost", hole === line?.[2]);
    }
  }

  /** Draw a hint, and perhaps a mistake beside it. @param {string | null} hint @param {string} [mistake] */
  point(hint, mistake) {
    for (const arrow of this.#grid.frame.querySelectorAll(".arrow")) arrow.remove();
    const [from, to] = hint?.split("-") ?? [];
    for (const [hole, cell] of this.#grid.cells) {
      setData(cell, "hint", hole === from ? "from" : hole === to ? "to" : undefined);
    }
    if (mistake) this.#arrow(mistake).classList.add("wrong");
    if (hint) this.#arrow(hint);
  }

  /** A landing hole's name, with the coach's mark on it in words. @param {string} hole */
  judged(hole) {
    const verdict = this.#verdicts.get(`${this.#held}-${hole}`);
    return verdict ? `${hole} (${t(verdict)})` : hole;
  }

  /** @param {string} hole */
  refuse(hole) {
    const { classList } = this.#grid.cell(hole);
    classList.add("refused");
    setTimeout(() => classList.remove("refused"), REFUSAL_MS);
  }

  /** @param {string} jump */
  #arrow(jump) {
    const [from, to] = jump.split("-");
    const [[x, y], [toX, toY]] = [from, to].map((hole) => this.#position.board.points[hole]);
    const arrow = copyOfTemplate("arrow");
    arrow.style.rotate = `${Math.atan2(toY - y, toX - x)}rad`;
    return this.#grid.cell(from).appendChild(arrow);
  }

  #draw() {
    const position = this.#position;
    for (const [hole, cell] of this.#grid.cells) {
      const full = position.has(hole);
      const jump = `${this.#held}-${hole}`;
      const classes = {
        full,
        movable: position.landings(hole).length > 0,
        held: hole === this.#held,
        landing: position.legal.includes(jump),
        winner: full && position.status === "won",
      };
      for (const [name, on] of Object.entries(classes)) cell.classList.toggle(name, on);
      cell.dataset.hole = hole;
      cell.toggleAttribute("data-peg", full);
      setData(cell, "verdict", this.#verdicts.get(jump));
      cell.ariaSelected = classes.held ? "true" : null;
      cell.ariaLabel = this.#describe(hole);
    }
  }

  /** @param {string} hole */
  #describe(hole) {
    const from = this.#held ?? "";
    if (this.#position.landings(from).includes(hole)) {
      return t("holeLanding", { hole: this.judged(hole), from });
    }
    if (!this.#position.has(hole)) return t("holeEmpty", { hole });
    const landings = this.#position.landings(hole);
    return t(landings.length ? "holeMovable" : "holePeg", { hole, holes: either(landings) });
  }
}

/** @param {HTMLElement} cell @param {string} name @param {string | undefined} value */
function setData(cell, name, value) {
  if (value) cell.dataset[name] = value;
  else delete cell.dataset[name];
}
