// A puzzle's goal. This is the only module of the page that decides whether a position wins.

/** @import { Outlook } from "./outlook.js" */
/** @import { Position } from "./position.js" */

export class Goal {
  /**
   * @param {Position | null} [exactly] the position to end with, or null for pegs anywhere
   * @param {number} [anywhere] how many pegs to leave anywhere. It is more than one only in an
   *   exercise, where no line leaves fewer
   */
  constructor(exactly = null, anywhere = 1) {
    this.exactly = exactly;
    /** The holes that must hold a peg at the end. */
    this.holes = exactly?.board.holes.filter((hole) => exactly.has(hole)) ?? [];
    /** The number of pegs that a win leaves. */
    this.pegs = exactly ? this.holes.length : anywhere;
    /** Identifies the goal among those of its board. It is empty for one peg anywhere. */
    this.code = exactly?.code ?? "";
  }

  /** The `goal` field of a game in the API and in a save. One peg anywhere needs no field. */
  get field() {
    return this.exactly ? { goal: this.holes } : {};
  }

  /** @param {Position} position */
  isMetBy(position) {
    return position.pegs.size === this.pegs && this.holes.every((hole) => position.has(hole));
  }

  /** @param {Position} position */
  statusOf(position) {
    return this.isMetBy(position) ? "won" : position.legal.length ? "playing" : "blocked";
  }

  /**
   * Like `Position.along`, but it stops at a win, because a win ends the game.
   * @param {Position} start
   * @param {unknown[]} jumps
   */
  along(start, jumps) {
    const history = start.along(jumps);
    const won = history.findIndex((position) => this.isMetBy(position));
    return won < 0 ? history : history.slice(0, won + 1);
  }

  /**
   * The number of jumps that a win takes from this position.
   * @param {Position} position
   */
  jumpsFrom(position) {
    return position.pegs.size - this.pegs;
  }

  /**
   * Returns true if a winning line is known, false if a win is proved impossible, and otherwise
   * null.
   * @param {Outlook} outlook
   */
  isInReach({ best, at_least }) {
    return best === this.pegs ? true : at_least > this.pegs ? false : null;
  }

  /**
   * The number of jumps after which a game is first proved to be lost, or -1 if it never is.
   * @param {(Outlook | undefined)[]} outlooks
   */
  firstLostIn(outlooks) {
    return outlooks.findIndex((outlook) => outlook && this.isInReach(outlook) === false);
  }

  /**
   * Turns a reply of the coach into an outlook. For an exact goal the coach says only whether it
   * can be reached, so every miss is counted as one peg more than a win.
   * @param {Outlook & {winnable?: boolean | null}} reply
   * @returns {Outlook}
   */
  outlookOf({ best, at_least, winnable }) {
    if (!this.exactly) return { best, at_least };
    const miss = this.pegs + 1;
    return { best: winnable ? this.pegs : miss, at_least: winnable === false ? miss : this.pegs };
  }
}

export const ONE_PEG = new Goal();
