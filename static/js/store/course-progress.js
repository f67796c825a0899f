// Stores which steps of the course the player has done. docs/formats.md gives the format.

import { Entry } from "./entry.js";

/** @type {import("./entry.js").Format<string[]>} */
const FORMAT = {
  migrations: [],
  fields: ["done"],
  read(stored) {
    const listed = Array.isArray(stored?.done) ? /** @type {unknown[]} */ (stored.done) : null;
    const done = listed?.filter((id) => typeof id === "string") ?? [];
    return { value: done, isIntact: done.length === listed?.length };
  },
  write: (done) => ({ done }),
};

export class Course {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.entry = new Entry(storage, "course", FORMAT);
  }

  get done() {
    return this.entry.read().value;
  }

  /** @param {string[]} steps */
  markDone(...steps) {
    this.entry.write([...new Set([...this.done, ...steps])]);
  }
}
