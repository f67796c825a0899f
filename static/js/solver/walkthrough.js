// What a player does on their own board, one step at a time: any pegs to put back, and then the jumps.

import { jumpsIn, unwrapped, writeJumps, writeLink } from "../core/link.js";
import { Puzzle } from "../core/puzzle.js";
import { gameOfLink, linkError, optionsIn } from "../library/links.js";

export class Walkthrough {
  /**
   * @param {Puzzle} puzzle
   * @param {string[]} jumps they are played from the puzzle's start
   * @param {string[]} [wayBack] the jumps from that start to the player's position, which are taken
   *   back first
   * @param {number} [step] how many steps are done
   */
  constructor(puzzle, jumps, wayBack = [], step = 0) {
    this.puzzle = puzzle;
    this.jumps = jumps;
    this.wayBack = wayBack;
    this.length = wayBack.length + jumps.length;
    this.step = Math.max(0, Math.min(step, this.length));
    /** How many jumps are played. It is negative while that many pegs are still to be put back. */
    this.played = this.step - wayBack.length;
    const done = this.played < 0 ? wayBack.slice(0, -this.played) : jumps.slice(0, this.played);
    this.position = puzzle.start.along(done)[done.length];
  }

  /** @param {number} step */
  at(step) {
    return new Walkthrough(this.puzzle, this.jumps, this.wayBack, step);
  }

  get isPuttingBack() {
    return this.played < 0;
  }

  get isDone() {
    return this.step === this.length;
  }

  get isUnderWay() {
    return this.step > 0 && !this.isDone;
  }

  get wins() {
    return this.puzzle.goal.isMetBy(this.at(this.length).position);
  }

  /** The jumps that are still to be played. */
  get rest() {
    return this.jumps.slice(Math.max(0, this.played));
  }

  /** The holes that a peg moves from and to at this step. There are none at the end. */
  get move() {
    if (this.isPuttingBack) return this.wayBack[-this.played - 1].split("-").reverse();
    return this.jumps[this.played]?.split("-") ?? [];
  }

  /** The link of the game, followed by the way back and the step. docs/formats.md gives the format. */
  get link() {
    const back = this.wayBack.length ? `&back=${writeJumps(this.wayBack)}` : "";
    return `${writeLink(this.puzzle, this.jumps)}${back}&step=${this.step}`;
  }

  /**
   * Throws a `RequestError` that says what is wrong with a link that cannot be read.
   * @param {string} link
   */
  static fromLink(link) {
    const [{ start, goal, jumps }, { back = "", step }] = [
      gameOfLink(link),
      optionsIn(unwrapped(link)),
    ];
    const wayBack = jumpsIn(back);
    // The way back has no checksum. The step comes after it, so without one it may be cut short.
    if (back && !step || start.along(wayBack).length <= wayBack.length) throw linkError("damaged");
    return new Walkthrough(Puzzle.at(start, goal), jumps, wayBack, parseInt(step ?? "") || 0);
  }
}
