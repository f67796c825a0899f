// Stores what the coach has said about a game while that game was not being played: in the Solver,
// on a worksheet, in Practice, or in another puzzle. It counts as help at that game's next jump.
// docs/formats.md gives the format.

import { jumpFrom, verdictOn } from "../core/help.js";
import { Entry } from "./entry.js";

/** @import { Game } from "../core/game.js" */
/**
 * @typedef {object} Given
 * @property {string[]} puzzles the keys of the puzzles whose first jump has been shown
 * @property {{key: string, time: number}[]} positions those that the coach has spoken of, and when
 */

export const ANSWERS = "answers";

/** Each list keeps its latest this many. */
const MOST = 200;

/** @type {import("./entry.js").Format<Given>} */
const FORMAT = {
  migrations: [],
  fields: ["puzzles", "positions"],
  read(stored) {
    const { puzzles, positions } = stored ?? {};
    const isIntact = Array.isArray(puzzles) && Array.isArray(positions) && positions.every(Boolean);
    return { value: isIntact ? { puzzles, positions } : { puzzles: [], positions: [] }, isIntact };
  },
  write: ({ puzzles, positions }) => ({
    puzzles: [...new Set(puzzles)].slice(-MOST),
    positions: positions.slice(-MOST),
  }),
};

export class Answers {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.entry = new Entry(storage, ANSWERS, FORMAT);
  }

  /**
   * Notes that the first jump of these puzzles has been shown. That counts for the next game of each.
   * @param {import("../core/puzzle.js").Puzzle[]} shown
   */
  notePuzzles(shown) {
    const { puzzles, positions } = this.entry.value;
    this.entry.write({ puzzles: [...puzzles, ...shown.map(({ key }) => key)], positions });
  }

  /**
   * Forgets that the first jump of these puzzles has been shown.
   * @param {string[]} keys
   */
  forgetPuzzles(keys) {
    const { puzzles, positions } = this.entry.value;
    this.entry.write({ puzzles: puzzles.filter((key) => !keys.includes(key)), positions });
  }

  /**
   * Notes that the coach has spoken of a position. That counts for the games that have come to it by
   * now, and not for those that come to it later.
   * @param {import("../core/position.js").Position} position
   */
  notePosition({ key }) {
    const { puzzles, positions } = this.entry.value;
    const others = positions.filter((each) => each.key !== key);
    this.entry.write({ puzzles, positions: [...others, { key, time: Date.now() }] });
  }

  /**
   * The answers that have come since a game's last jump, for a game that is about to be played on.
   * @param {Game} game
   */
  takeFor({ puzzle, start, time = 0 }) {
    const { puzzles, positions } = this.entry.value;
    const since = positions.filter((each) => each.time >= time);
    const answers = since.length ? [verdictOn(...since)] : [];
    if (!puzzles.includes(puzzle.key)) return answers;
    this.forgetPuzzles([puzzle.key]);
    return [...answers, jumpFrom(start)];
  }
}
