// Stores the par of each small puzzle that a player has set up. docs/formats.md gives the format.

import { Entry } from "./entry.js";
import { isCount } from "./records.js";

/** @type {import("./entry.js").Format<number | undefined>} */
const FORMAT = {
  migrations: [],
  fields: ["moves"],
  read(stored) {
    const isIntact = isCount(stored?.moves);
    return { value: isIntact ? stored.moves : undefined, isIntact };
  },
  write: (moves) => ({ moves }),
};

export class OwnPars {
  #storage;

  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} puzzleId */
  entry(puzzleId) {
    return new Entry(this.#storage, `par:${puzzleId}`, FORMAT);
  }
}
