// Stores what has been done in a set since it was started afresh. That is kept apart from the
// records, so that they stay. docs/formats.md gives the format.

import { merged } from "../core/record.js";
import { Entry, without } from "./entry.js";
import { RECORD_FORMAT } from "./records.js";

/** @import { PuzzleRecord } from "../core/record.js" */
/** @typedef {Record<string, PuzzleRecord>} Results by the key of each puzzle */

const KEY_PREFIX = "set-results:";

/** @type {import("./entry.js").Format<Results>} */
const FORMAT = {
  migrations: [],
  fields: ["results"],
  read(stored) {
    const read = Object.entries(without(stored?.results, []))
      .map(([key, result]) => ({ key, ...RECORD_FORMAT.read(result) }));
    return {
      value: Object.fromEntries(read.map(({ key, value }) => [key, value])),
      isIntact: stored?.results?.constructor === Object && read.every(({ isIntact }) => isIntact),
    };
  },
  write: (results) => ({ results }),
};

export class SetResults {
  #storage;

  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} setId */
  entry(setId) {
    return new Entry(this.#storage, KEY_PREFIX + setId, FORMAT);
  }

  entries() {
    return this.#storage.keys(KEY_PREFIX).map((key) => new Entry(this.#storage, key, FORMAT));
  }

  /**
   * @param {string} setId
   * @param {string[]} puzzleKeys
   */
  clear(setId, puzzleKeys) {
    this.entry(setId).write(Object.fromEntries(puzzleKeys.map((key) => [key, { solved: false }])));
  }

  /**
   * Merges a game's result into each set that was started afresh with this puzzle in it.
   * @param {string} puzzleKey
   * @param {PuzzleRecord} result
   */
  note(puzzleKey, result) {
    for (const entry of this.entries()) {
      const results = entry.read().value;
      if (!results[puzzleKey]) continue;
      entry.write({ ...results, [puzzleKey]: merged(results[puzzleKey], result) });
    }
  }
}
