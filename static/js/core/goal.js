// What wins. Nothing else on the page says so.

/** @import { Outlook } from "./outlook.js" */
/** @import { Position } from "./position.js" */

/** One peg, anywhere. */
export class Goal {
  /** How many a win leaves. */
  pegs = 1;

  /** @param {Position} position */
  isMetBy(position) {
    return position.pegs.size === this.pegs;
  }

  /** @param {Position} position */
  statusOf(position) {
    return this.isMetBy(position) ? "won" : position.legal.length ? "playing" : "blocked";
  }

  /** How many jumps a win takes. @param {Position} position */
  jumpsFrom(position) {
    return position.pegs.size - this.pegs;
  }

  /** True if a line is known, false if none is possible, else null. @param {Outlook} outlook */
  isInReach({ best, at_least }) {
    return best === this.pegs ? true : at_least > this.pegs ? false : null;
  }
}

export const ONE_PEG = new Goal();
