// Something to play: a start and a goal, under the id that its save has.
// docs/formats.md lists the ids. This is the only place that makes one or takes one apart.

import { ONE_PEG } from "./goal.js";
import { writeLink } from "./link.js";

/** @import { Position } from "./position.js" */

export const CLASSIC = "classic";

export class Puzzle {
  /** @param {string} id @param {Position} start */
  constructor(id, start, goal = ONE_PEG) {
    this.id = id;
    this.start = start;
    this.goal = goal;
    const [kind, name = ""] = id.split(":");
    this.kind = kind;
    /** Which one of its kind: "cross", "2027-01-31". */
    this.name = name;
  }

  /** The puzzle that a start is, when no more is known of it. @param {Position} start */
  static at(start) {
    const { board, empty } = start;
    if (empty.length !== 1) return new Puzzle(`custom:${board.id}:${start.code}`, start);
    const classic = board.id === "english" && !start.game().start;
    return new Puzzle(classic ? CLASSIC : `start:${board.id}:${empty[0]}`, start);
  }

  /** @param {string} name @param {Position} start */
  static figure(name, start) {
    return new Puzzle(`figure:${name}`, start);
  }

  /** @param {string} date @param {Position} start */
  static daily(date, start) {
    return new Puzzle(`daily:${date}`, start);
  }

  /** Someone's game of this puzzle, to be kept apart. @param {string[]} jumps @param {number} copy */
  shared(jumps, copy) {
    return new Puzzle(`shared:${writeLink(this.start, jumps)}:${copy}`, this.start, this.goal);
  }
}
