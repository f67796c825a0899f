// Stores each puzzle's best time: its quickest win with the timer on and without help.
// docs/formats.md gives the format.

import { Entry, isObject, without } from "./entry.js";

/** @typedef {Record<string, number>} Times in milliseconds, by the puzzle's id */

/** @param {unknown} value */
export const isDuration = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {import("./entry.js").Format<Times>} */
const FORMAT = {
  migrations: [],
  fields: ["times"],
  read(stored) {
    const listed = Object.entries(without(stored?.times, []));
    const valid = listed.filter(([, time]) => isDuration(time));
    const isIntact = isObject(stored?.times) && valid.length === listed.length;
    return { value: Object.fromEntries(valid), isIntact };
  },
  write: (times) => ({ times }),
};

export class BestTimes {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.entry = new Entry(storage, "best-times", FORMAT);
  }

  read() {
    return this.entry.value;
  }

  /**
   * Keeps those of these times that are better.
   * @param {Times} times
   */
  note(times) {
    const known = this.read();
    const better = Object.entries(times).filter(([id, time]) => time < (known[id] ?? Infinity));
    if (better.length) this.entry.write({ ...known, ...Object.fromEntries(better) });
  }
}
