// A draft laid on a canvas, so that its board can be given another shape. The canvas has every
// place where a hole could be, and stays still while the board on it grows and shrinks.

import { boardWith, cellOf, drawnBoard, holeAt, MAX_HOLES } from "../core/board.js";
import { Goal, ONE_PEG } from "../core/goal.js";
import { Position } from "../core/position.js";
import { Draft } from "./draft.js";

/** @import { Board, Boards, Lattice } from "../core/board.js" */

/** The most columns and rows that a board can have. */
const SIDE = 9;
/** The canvas begins at this column, which leaves room for a slanted board that sticks out. */
const MARGIN = 4;

/** @param {string[]} holes */
const rowByRow = (holes) =>
  [...new Set(holes)].sort((a, b) => cellOf(a)[1] - cellOf(b)[1] || cellOf(a)[0] - cellOf(b)[0]);

/**
 * @param {string[]} holes
 * @param {number[]} by columns and rows
 */
const moved = (holes, by) => holes.map((hole) => holeAt(cellOf(hole).map((at, n) => at + by[n])));

/** @param {number[]} values */
const middleOf = (values) => (Math.min(...values) + Math.max(...values)) / 2;

export class Sketch {
  /**
   * The holes, the pegs and the goal are all named as on the canvas.
   * @param {Board} canvas
   * @param {string[]} holes
   * @param {string[] | null} pegs null stands for the board's usual start, whatever its shape
   * @param {string[]} goal
   */
  constructor(canvas, holes, pegs, goal) {
    this.canvas = canvas;
    this.holes = rowByRow(holes);
    this.pegs = pegs;
    this.goal = goal;
  }

  /**
   * Lays a draft in the middle of a new canvas.
   * @param {Draft} draft
   * @param {Lattice} [lattice]
   */
  static of({ board, start, goal }, lattice = board.lattice) {
    const slant = lattice === "triangular" ? 0.5 : 0;
    const [cells, last] = [board.holes.map(cellOf), SIDE - 1];
    const down = Math.floor(last / 2 - middleOf(cells.map(([, y]) => y)));
    const right = Math.floor(last / 2 - middleOf(cells.map(([x, y]) => x - slant * (y + down))));
    const onCanvas = (/** @type {string[]} */ holes) => moved(holes, [MARGIN + right, down]);

    const places = [];
    for (let y = 0; y <= last; y++) {
      for (let x = Math.ceil(slant * y); x <= last + slant * y; x++) {
        places.push(holeAt([MARGIN + x, y]));
      }
    }
    const holes = onCanvas(board.holes);
    const canvas = boardWith("canvas", lattice, rowByRow([...places, ...holes]));
    const pegs = start.pegs.size ? start.game().start : null;
    return new Sketch(canvas, holes, pegs && onCanvas(pegs), onCanvas(goal.holes));
  }

  /**
   * Three holes in a row, for a player who draws a board from nothing.
   * @param {Lattice} lattice
   */
  static smallest(lattice) {
    const board = /** @type {Board} */ (drawnBoard("square-3x1-7"));
    return Sketch.of(new Draft(Position.without(board, "a1")), lattice);
  }

  /**
   * Removes the hole at a place, or else adds one there, with a peg in it.
   * @param {string} place
   */
  withPressed(place) {
    const { canvas, holes, pegs, goal } = this;
    const without = (/** @type {string[]} */ some) => some.filter((hole) => hole !== place);
    return holes.includes(place)
      ? new Sketch(canvas, without(holes), pegs && without(pegs), without(goal))
      : new Sketch(canvas, [...holes, place], pegs && [...pegs, place], goal);
  }

  /** Why these holes are no board, or null if they are one. */
  get fault() {
    if (!this.holes.length) return "empty";
    if (this.holes.length > MAX_HOLES) return "too many";
    return this.#size[0] > SIDE ? "too wide" : null;
  }

  /**
   * The draft that this sketch shows. The shape of a named board gives that board.
   * @param {Boards} boards
   */
  draft(boards) {
    const [columns, rows] = this.#size;
    const cells = this.#onBoard(this.holes).map(cellOf)
      .reduce((bits, [x, y]) => bits | 1n << BigInt(y * columns + x), 0n);
    const id = `${this.canvas.lattice}-${columns}x${rows}-${cells.toString(16)}`;
    const named = [...boards.values()].find(({ shape }) => shape === id);
    const board = /** @type {Board} */ (named ?? drawnBoard(id));
    const [pegs, goal] = [this.pegs, this.goal].map((some) =>
      new Position(board, this.#onBoard(some ?? []))
    );
    const start = this.pegs && pegs.empty.length ? pegs : Position.usual(board);
    return new Draft(start, goal.pegs.size ? new Goal(goal) : ONE_PEG);
  }

  /**
   * The names on the canvas of some holes of the draft's board.
   * @param {Iterable<string>} holes
   */
  onCanvas(holes) {
    return moved([...holes], this.#corner);
  }

  /** @param {string[]} places */
  #onBoard(places) {
    return moved(places, this.#corner.map((at) => -at));
  }

  /** The first column and the first row that have a hole. */
  get #corner() {
    return [0, 1].map((axis) => Math.min(...this.holes.map((hole) => cellOf(hole)[axis])));
  }

  get #size() {
    const cells = this.#onBoard(this.holes).map(cellOf);
    return [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  }
}
