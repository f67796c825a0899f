// Stores what has been done in a set since it was started afresh. That is kept apart from the
// records, so that they stay. docs/formats.md gives the format.

import { merged } from "../core/record.js";
import { Entries, isObject, without } from "./entry.js";
import { RECORD_FORMAT } from "./records.js";

/** @import { PuzzleRecord } from "../core/record.js" */
/** @typedef {Record<string, PuzzleRecord>} Results by the key of each puzzle */

/** @type {import("./entry.js").Format<Results>} */
const FORMAT = {
  migrations: [],
  fields: ["results"],
  read(stored) {
    const read = Object.entries(without(stored?.results, []))
      .map(([key, result]) => ({
        key,
        ...RECORD_FORMAT.read(result),
        unknown: without(result, RECORD_FORMAT.fields),
      }));
    return {
      value: Object.fromEntries(
        read.map(({ key, value, unknown }) => [key, { ...unknown, ...value }]),
      ),
      isIntact: isObject(stored?.results) && read.every(({ isIntact }) => isIntact),
    };
  },
  write: (results) => ({ results }),
};

/** @extends {Entries<Results>} */
export class SetResults extends Entries {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    super(storage, "set-results:", FORMAT);
  }

  /**
   * Merges a game's result into each set that was started afresh with this puzzle in it.
   * @param {string} puzzleKey
   * @param {PuzzleRecord} result
   */
  note(puzzleKey, result) {
    for (const entry of this.ids().map(this.entry)) {
      const results = entry.value;
      if (!results[puzzleKey]) continue;
      Object.assign(results[puzzleKey], merged(results[puzzleKey], result));
      entry.write(results);
    }
  }
}
