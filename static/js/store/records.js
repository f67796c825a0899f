// Stores a record for each puzzle in which a game has ended, and for each daily puzzle that was
// opened on its date. docs/formats.md gives the format.

import { daysAfter, isDay, today, weekdayOf, zoneNow } from "../core/dates.js";
import { Puzzle } from "../core/puzzle.js";
import { canYesterdaySaveStreak, merged, streak } from "../core/record.js";
import { Entries } from "./entry.js";

/** @import { PuzzleRecord } from "../core/record.js" */

const MINUTES_PER_DAY = 24 * 60;

/** @param {unknown} value */
export const isCount = (value) => Number.isInteger(value) && Number(value) > 0;

/** @type {{[field: string]: (value: unknown) => boolean}} */
const FIELDS = {
  solved: (value) => typeof value === "boolean",
  day: isDay,
  moves: isCount,
  unaided: (value) => typeof value === "boolean",
  pegs: isCount,
  unaidedPegs: isCount,
  zone: (value) => Number.isInteger(value) && Math.abs(Number(value)) <= MINUTES_PER_DAY,
};

/** @type {import("./entry.js").Format<PuzzleRecord>} */
export const RECORD_FORMAT = {
  migrations: [],
  fields: Object.keys(FIELDS),
  read(stored) {
    /** @type {PuzzleRecord} */
    const value = { solved: false };
    let isIntact = true;
    // A long streak reads thousands of records, so this makes no lists on the way.
    for (const field in FIELDS) {
      if (stored?.[field] === undefined) continue;
      if (FIELDS[field](stored[field])) Reflect.set(value, field, stored[field]);
      else isIntact = false;
    }
    return { value, isIntact };
  },
  write: (record) => record,
};

/** @extends {Entries<PuzzleRecord>} */
export class Records extends Entries {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    super(storage, "record:", RECORD_FORMAT);
  }

  /** The ids of the puzzles that are solved. */
  solvedIds() {
    return this.ids().filter((id) => this.read(id).solved);
  }

  /**
   * Merges a result into a puzzle's record.
   * @param {string} id
   * @param {PuzzleRecord} result
   */
  note(id, result) {
    this.entry(id).write(merged(this.read(id), result));
  }

  /**
   * Notes that a daily puzzle was opened on its own date, which the streak needs to know.
   * @param {Puzzle} puzzle
   */
  noteOpened({ id, date }) {
    if (!date || this.read(id).zone !== undefined) return;
    // A flight east may skip a date, so the time zone of the previous day's puzzle counts too.
    const before = this.read(Puzzle.idOfDaily(daysAfter(date, -1))).zone;
    if ([today(), today(before)].includes(date)) this.note(id, { solved: false, zone: zoneNow() });
  }

  /** @param {number} [most] the count stops here */
  streak(most) {
    return streak(today(), this.#ofDay, most);
  }

  /**
   * The days of a date's week, from Monday on, and whether each one's puzzle is solved.
   * @param {string} date
   */
  weekOf(date) {
    const days = [1, 2, 3, 4, 5, 6, 7].map((weekday) => daysAfter(date, weekday - weekdayOf(date)));
    return days.map((day) => ({ day, isSolved: this.#ofDay(day).solved }));
  }

  canYesterdaySaveStreak() {
    return canYesterdaySaveStreak(today(), this.#ofDay);
  }

  /** @param {string} date */
  #ofDay = (date) => this.read(Puzzle.idOfDaily(date));
}
