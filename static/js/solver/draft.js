// A puzzle that the player is setting up in the editor. Each change gives a new draft.

import { Goal, ONE_PEG } from "../core/goal.js";
import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";

/**
 * The way of editing: the player chooses one empty hole ("start"), or puts pegs anywhere ("free").
 * @typedef {"start" | "free"} Way
 */

export class Draft {
  /**
   * @param {Way} way
   * @param {Position} start
   * @param {Goal} [goal]
   */
  constructor(way, start, goal = ONE_PEG) {
    this.way = way;
    this.start = start;
    this.goal = goal;
    this.board = start.board;
    /** The editor keeps one draft for each way and board. */
    this.key = `${way}:${start.board.id}`;
  }

  get puzzle() {
    return Puzzle.at(this.start, this.goal);
  }

  /**
   * Choosing another empty hole drops the goal, because that start has other finishing holes.
   * @param {string} pressed
   */
  withHolePressed(pressed) {
    if (this.way === "free") {
      return this.withPegs((hole) => this.start.has(hole) !== (hole === pressed));
    }
    const start = Position.without(this.board, pressed);
    return start.key === this.start.key ? this : new Draft("start", start);
  }

  /** @param {(hole: string) => boolean} holdsPeg */
  withPegs(holdsPeg) {
    const start = new Position(this.board, this.board.holes.filter(holdsPeg));
    return new Draft("free", start, this.goal);
  }

  /**
   * If no hole is to end with a peg, the goal is one peg anywhere.
   * @param {(hole: string) => boolean} endsWithPeg
   */
  withGoal(endsWithPeg) {
    const holes = this.board.holes.filter(endsWithPeg);
    const goal = holes.length ? new Goal(new Position(this.board, holes)) : ONE_PEG;
    return new Draft(this.way, this.start, goal);
  }

  /**
   * This draft converted to another way of editing or to another board. If it does not fit there,
   * the result is the start that the board opens on.
   * @param {Way} way
   * @param {Position} opening
   */
  convertedTo(way, opening) {
    const fits = opening.board === this.board && (way === "free" || this.start.empty.length === 1);
    return fits ? new Draft(way, this.start, this.goal) : new Draft(way, opening);
  }
}
