// A plan as a player draws it: a start, and stretches that may not work yet, or not in this order.
// Each change gives a new one.

import { Position } from "../../core/position.js";
import { planOf } from "../../core/shapes.js";
import { clearedBy, wayToPlay } from "./stretches.js";

/** @import { Stretch } from "./stretches.js" */

export class DrawnPlan {
  /**
   * @param {Position} start
   * @param {Stretch[]} [stretches]
   */
  constructor(start, stretches = []) {
    this.start = start;
    this.stretches = stretches;
    /** The start, and the position after each stretch, up to the first that cannot be played. */
    this.history = [start];
    /** @type {NonNullable<ReturnType<typeof wayToPlay>>[]} how each of those stretches is played */
    this.ways = [];
    for (const stretch of stretches) {
      const way = wayToPlay(this.end, stretch);
      if (!way) break;
      this.history.push(this.end.along(way.jumps)[way.jumps.length]);
      this.ways.push(way);
    }
    /** The pegs that no stretch takes. This does not depend on the order of the stretches. */
    this.leftOver = this.#findLeftOver();
  }

  /** The last position that the plan can be played to. */
  get end() {
    return this.history[this.ways.length];
  }

  /**
   * The jumps that play the plan's first stretches.
   * @param {number} count
   */
  jumpsOfFirst(count) {
    return this.ways.slice(0, count).flatMap(({ jumps }) => jumps);
  }

  get isPlayable() {
    return this.ways.length === this.stretches.length;
  }

  /** The pegs of the start, and those that single jumps bring into other holes. */
  get everyPeg() {
    return new Position(this.start.board, [...this.start.pegs, ...this.#landings]);
  }

  /**
   * The index of the last stretch that takes the peg from this hole, or -1 if none does.
   * @param {string} hole
   */
  indexClearing(hole) {
    return this.stretches.findLastIndex((stretch) => clearedBy(stretch).includes(hole));
  }

  /** The whole win, if the plan leaves one peg, or two that one jump finishes. Otherwise null. */
  get win() {
    const { pegs, legal, board } = this.end;
    if (!this.isPlayable || pegs.size > 2 || pegs.size === 2 && !legal.length) return null;
    const fromCentre = (/** @type {string} */ jump) => Math.hypot(...board.points[jump.slice(3)]);
    const last = legal.toSorted((a, b) => fromCentre(a) - fromCentre(b)).slice(0, 1);
    return planOf(this.start, [...this.jumpsOfFirst(this.ways.length), ...last]);
  }

  /**
   * @param {Stretch} stretch
   * @param {number} [index] its place, which is by default the last
   */
  with(stretch, index = this.stretches.length) {
    return new DrawnPlan(this.start, this.stretches.toSpliced(index, 0, stretch));
  }

  /** @param {number} index */
  without(index) {
    return new DrawnPlan(this.start, this.stretches.toSpliced(index, 1));
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  moved(from, to) {
    return this.without(from).with(this.stretches[from], to);
  }

  #findLeftOver() {
    const { board, pegs } = this.start;
    const [filled, taken] = [[...pegs, ...this.#landings], this.stretches.flatMap(clearedBy)];
    /** @type {(holes: string[], hole: string) => number} */
    const count = (holes, hole) => holes.filter((each) => each === hole).length;
    return new Position(board, board.holes.filter((h) => count(filled, h) > count(taken, h)));
  }

  get #landings() {
    return this.stretches.filter(({ kind }) => kind === "jump").map(({ holes }) => holes[2]);
  }
}
