// Stores which steps of the course the player has done, and which one they had open last.
// docs/formats.md gives the format.

import { Entry } from "./entry.js";

/** @type {import("./entry.js").Format<{done: string[], left?: string}>} */
const FORMAT = {
  migrations: [],
  fields: ["done", "left"],
  read(stored) {
    const listed = Array.isArray(stored?.done) ? /** @type {unknown[]} */ (stored.done) : null;
    const done = listed?.filter((id) => typeof id === "string") ?? [];
    const left = typeof stored?.left === "string" ? stored.left : undefined;
    return { value: { done, left }, isIntact: done.length === listed?.length };
  },
  write: (progress) => progress,
};

export class Course {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.entry = new Entry(storage, "course", FORMAT);
  }

  get done() {
    return this.entry.value.done;
  }

  /** The id of the step that was open last. */
  get left() {
    return this.entry.value.left;
  }

  /** @param {string[]} steps */
  markDone(...steps) {
    this.entry.write({ done: [...new Set([...this.done, ...steps])], left: this.left });
  }

  /** @param {string} step */
  noteOpen(step) {
    this.entry.write({ done: this.done, left: step });
  }
}
