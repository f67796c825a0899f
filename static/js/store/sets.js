// Stores the player's sets of puzzles, each in an entry of its own. docs/formats.md gives the format.

import { readLink, writeLink } from "../core/link.js";
import { Puzzle } from "../core/puzzle.js";
import { isTooLong, MAX_PUZZLES } from "../core/set-link.js";
import { Entries } from "./entry.js";

/** @import { PuzzleSet } from "../core/set-link.js" */

/**
 * Two sets have the same key if they have the same title and puzzles.
 * @param {PuzzleSet} set
 */
const keyOf = ({ title, puzzles }) => JSON.stringify([title, ...puzzles.map(({ key }) => key)]);

/**
 * Whether one set is another with any number of puzzles added at its end.
 * @param {PuzzleSet} set
 * @param {PuzzleSet} other
 */
const continues = (set, other) =>
  set.title === other.title && other.puzzles.every(({ key }, n) => key === set.puzzles[n]?.key);

/**
 * An id is the time at which its set was made or received.
 * @extends {Entries<PuzzleSet | null>}
 */
export class Sets extends Entries {
  #storage;

  /** @param {Pick<import("./store.js").Store, "storage" | "boards">} store */
  constructor({ storage, boards }) {
    super(storage, "set:", {
      migrations: [],
      fields: ["title", "puzzles"],
      read(stored) {
        const { title, puzzles: links } = stored ?? {};
        const hasTitle = typeof title === "string" && title && !isTooLong(title);
        if (!hasTitle || !Array.isArray(links)) return { value: null, isIntact: false };
        const puzzles = links.slice(0, MAX_PUZZLES).flatMap((link) => {
          const read = readLink(boards, String(link));
          return typeof read === "string" ? [] : [Puzzle.at(read.start, read.goal)];
        });
        return { value: { title, puzzles }, isIntact: puzzles.length === links.length };
      },
      write: ({ title, puzzles }) => ({ title, puzzles: puzzles.map((one) => writeLink(one, [])) }),
    });
    this.#storage = storage;
  }

  latestIds() {
    return this.ids().sort().reverse();
  }

  /** The sets that can be read, the latest first. */
  all() {
    return this.latestIds().flatMap((id) => {
      const set = this.read(id);
      return set ? [{ id, ...set }] : [];
    });
  }

  /**
   * The id of the player's set that has the same title and puzzles, if they have one.
   * @param {PuzzleSet} set
   */
  idOf(set) {
    const key = keyOf(set);
    return this.all().find((own) => keyOf(own) === key)?.id;
  }

  /**
   * Stores a new set, and returns its id.
   * @param {PuzzleSet} set
   * @param {number} [time] the id is the first free one from here on
   */
  add(set, time = Date.now()) {
    while (this.entry(String(time)).text !== null) time++;
    this.entry(String(time)).write(set);
    return String(time);
  }

  /**
   * Takes in the sets of a backup, and returns how many added anything. If one differs from the
   * player's set of the same id, and neither continues the other, both are kept.
   * @param {Sets} theirs
   */
  merge(theirs) {
    const known = new Set(this.all().map(keyOf));
    let [added, time] = [0, Date.now()];
    for (const set of theirs.all()) {
      const own = this.read(set.id);
      if (known.has(keyOf(set)) || own && continues(own, set)) continue;
      let { id } = set;
      if (own && !continues(set, own)) {
        id = this.add(set, time);
        time = Number(id); // so that the next search for a free id begins where this one ended
      } else this.entry(id).write(set);
      this.entry(id).takeUnknownFieldsOf(theirs.entry(set.id));
      known.add(keyOf(set));
      added++;
    }
    return added;
  }

  /**
   * Removes a puzzle from a set, or else the whole set. Returns a function that puts it back, and
   * keeps any other change that was made meanwhile. That function returns false if the set is full.
   * @param {string} id
   * @param {Puzzle} [puzzle]
   */
  remove(id, puzzle) {
    const entry = this.entry(id);
    const [text, before] = [entry.text, this.read(id)];
    if (!before) return null;
    const isRemoved = (/** @type {Puzzle} */ { key }) => !puzzle || key === puzzle.key;
    if (puzzle) entry.write({ ...before, puzzles: before.puzzles.filter((p) => !isRemoved(p)) });
    else entry.remove();

    return () => {
      if (entry.text === null) this.#storage.write(entry.key, text);
      const { title, puzzles } = this.read(id) ?? before;
      for (const [place, own] of before.puzzles.entries()) {
        const isMissing = !puzzles.some(({ key }) => key === own.key);
        if (isRemoved(own) && isMissing) puzzles.splice(place, 0, own);
      }
      if (puzzles.length <= MAX_PUZZLES) entry.write({ title, puzzles });
      return puzzles.length <= MAX_PUZZLES;
    };
  }
}
