// All that is kept of a player. On a shelf with no storage, it is kept in memory.

import { Course } from "./course.js";
import { Saves } from "./saves.js";
import { Settings } from "./settings.js";

export class Store {
  /** @param {import("./shelf.js").Shelf} shelf @param {import("../core/position.js").Boards} boards */
  constructor(shelf, boards) {
    this.shelf = shelf;
    this.saves = new Saves(shelf, boards);
    this.settings = new Settings(shelf);
    this.course = new Course(shelf);
  }

  /** @param {import("../core/puzzle.js").Puzzle} puzzle */
  markSolved({ id, origin }) {
    this.settings.markSolved(id, origin.id);
  }

  /** Whether to invite the player to learn: a newcomer, and only once. */
  invite() {
    const { invited, solved } = this.settings.read();
    if (invited || solved.length || this.course.entry.text) return false;
    this.settings.choose({ invited: true });
    return this.settings.entry.keeping === "saved";
  }

  /** How safe a game of this puzzle is. @param {import("../core/puzzle.js").Puzzle} puzzle */
  keeping(puzzle) {
    const outdated = this.settings.entry.keeping === "outdated";
    return outdated ? "outdated" : this.saves.entry(puzzle).keeping;
  }
}
