// Stores the answers that the coach has given away from a game: in the editor, on a worksheet or in
// Practice. Each waits here until its game is next played. docs/formats.md gives the format.

import { jumpFrom, verdictOn } from "../core/help.js";
import { Entry } from "./entry.js";

/** @import { Game } from "../core/game.js" */
/**
 * @typedef {object} Waiting
 * @property {string[]} puzzles the keys of the puzzles whose first jump has been shown
 * @property {string[]} positions the keys of the positions that have been judged
 */

export const ANSWERS = "answers";

/** Each list keeps its latest this many. */
const MOST = 500;

/** @type {import("./entry.js").Format<Waiting>} */
const FORMAT = {
  migrations: [],
  fields: ["puzzles", "positions"],
  read(stored) {
    const { puzzles, positions } = stored ?? {};
    const isIntact = Array.isArray(puzzles) && Array.isArray(positions);
    return { value: isIntact ? { puzzles, positions } : { puzzles: [], positions: [] }, isIntact };
  },
  write: ({ puzzles, positions }) => ({
    puzzles: [...new Set(puzzles)].slice(-MOST),
    positions: [...new Set(positions)].slice(-MOST),
  }),
};

export class Answers {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.entry = new Entry(storage, ANSWERS, FORMAT);
  }

  /** @param {Partial<Waiting>} answered */
  note({ puzzles = [], positions = [] }) {
    const waiting = this.entry.read().value;
    this.entry.write({
      puzzles: [...waiting.puzzles, ...puzzles],
      positions: [...waiting.positions, ...positions],
    });
  }

  /**
   * Removes and returns the answers that concern a game, or the one that it replaced.
   * @param {Game} game
   */
  takeFor(game) {
    const { puzzles, positions } = this.entry.read().value;
    const passed = positions.length ? [...game.history, ...game.bringBack().history] : [];
    const judged = passed.filter(({ key }) => positions.includes(key));
    const isShown = puzzles.includes(game.puzzle.key);
    if (!isShown && !judged.length) return [];
    const verdict = verdictOn(...judged);
    this.entry.write({
      puzzles: puzzles.filter((key) => key !== game.puzzle.key),
      positions: positions.filter((key) => !verdict.positions.includes(key)),
    });
    return isShown ? [verdict, jumpFrom(game.start)] : [verdict];
  }
}
