// Stores the player's sets of puzzles, each in an entry of its own. docs/formats.md gives the format.

import { readLink, writeLink } from "../core/link.js";
import { Puzzle } from "../core/puzzle.js";
import { MAX_PUZZLES, MAX_TITLE } from "../core/set-link.js";
import { Entry } from "./entry.js";

/** @import { PuzzleSet } from "../core/set-link.js" */

const PREFIX = "set:";

/**
 * Whether one set is another with any number of puzzles added at its end.
 * @param {PuzzleSet} set
 * @param {PuzzleSet} other
 */
const continues = (set, other) =>
  set.title === other.title && other.puzzles.every(({ key }, n) => key === set.puzzles[n]?.key);

export class Sets {
  #storage;
  #boards;

  /** @param {Pick<import("./store.js").Store, "storage" | "boards">} store */
  constructor({ storage, boards }) {
    this.#storage = storage;
    this.#boards = boards;
  }

  /** An id is the time at which its set was made or received. The latest comes first. */
  ids() {
    return this.#storage.keys(PREFIX).map((key) => key.slice(PREFIX.length)).sort().reverse();
  }

  entries() {
    return this.ids().map((id) => this.entry(id));
  }

  /** The sets that can be read, the latest first. */
  all() {
    return this.ids().flatMap((id) => {
      const set = this.read(id);
      return set ? [{ id, ...set }] : [];
    });
  }

  /** @param {string} id */
  read(id) {
    return this.entry(id).read().value;
  }

  /**
   * @param {string} id
   * @returns {Entry<PuzzleSet | null>}
   */
  entry(id) {
    return new Entry(this.#storage, PREFIX + id, {
      migrations: [],
      read: (stored) => {
        const { title, puzzles: links } = stored ?? {};
        const hasTitle = typeof title === "string" && title && title.length <= MAX_TITLE;
        if (!hasTitle || !Array.isArray(links)) return { value: null, isIntact: false };
        const puzzles = links.slice(0, MAX_PUZZLES).flatMap((link) => {
          const read = readLink(this.#boards, String(link));
          return typeof read === "string" ? [] : [Puzzle.at(read.start, read.goal)];
        });
        return { value: { title, puzzles }, isIntact: puzzles.length === links.length };
      },
      write: ({ title, puzzles }) => ({ title, puzzles: puzzles.map((one) => writeLink(one, [])) }),
    });
  }

  /**
   * The id of the player's set that has the same title and puzzles, if they have one.
   * @param {PuzzleSet} set
   */
  idOf(set) {
    return this.all().find((own) => continues(own, set) && continues(set, own))?.id;
  }

  /**
   * Stores a new set, and returns its id.
   * @param {PuzzleSet} set
   */
  add(set) {
    let time = Date.now();
    while (this.entry(String(time)).text !== null) time++;
    this.entry(String(time)).write(set);
    return String(time);
  }

  /**
   * Takes in a set from a backup, and returns whether that added anything. If it differs from the
   * player's set of the same id, and neither continues the other, both are kept.
   * @param {string} id
   * @param {PuzzleSet} set
   */
  merge(id, set) {
    const own = this.read(id);
    if (this.idOf(set) || own && continues(own, set)) return false;
    if (own && !continues(set, own)) this.add(set);
    else this.entry(id).write(set);
    return true;
  }
}
