// One saved game for each puzzle. docs/formats.md gives the format.

import { boards } from "../ui/dom.js";
import { startOf } from "../core/position.js";
import * as storage from "./shelf.js";

/** @import { Position } from "../core/position.js" */
/** @typedef {{jumps: string[], played: number}} Progress undone jumps included */
/** @typedef {Progress & {start: Position, replaced: Progress | null}} Save */
/** @typedef {{save: Save | null, fault?: "damaged" | "newer"}} Loaded */

const VERSION = 1;

/** @param {string} puzzle */
const keyOf = (puzzle) => `game:${puzzle}`;

export class Saves {
  /** Each entry as this tab last saw it. @type {Map<string, string | null>} */
  #seen = new Map();

  puzzles() {
    return storage.keys(keyOf("")).map((key) => key.slice(keyOf("").length)).sort();
  }

  /** Look at a save without touching it. @param {string} puzzle @returns {Loaded} */
  peek(puzzle) {
    const text = storage.read(keyOf(puzzle));
    return text === null ? { save: null } : salvage(storage.parse(text));
  }

  /**
   * Take up a save. One that is not whole, or not of this start, is first set aside.
   * @param {string} puzzle @param {Position | null} start @returns {Loaded}
   */
  load(puzzle, start) {
    this.#seen.set(puzzle, storage.read(keyOf(puzzle)));
    let { save, fault } = this.peek(puzzle);
    if (save && start && (save.start.board !== start.board || save.start.key !== start.key)) {
      [save, fault] = [null, fault ?? "damaged"];
    }
    if (fault) this.setAside(puzzle);
    return { save, fault };
  }

  /** @param {string} puzzle @param {Save} save */
  store(puzzle, { start, jumps, played, replaced }) {
    const text = JSON.stringify({ version: VERSION, game: start.game(jumps), played, replaced });
    this.#seen.set(puzzle, text);
    storage.write(keyOf(puzzle), text);
  }

  /** @param {string} puzzle */
  setAside(puzzle) {
    storage.setAside(keyOf(puzzle));
  }

  /** @param {string} puzzle */
  changedElsewhere(puzzle) {
    const text = storage.read(keyOf(puzzle));
    return text !== null && text !== this.#seen.get(puzzle);
  }

  /** @param {string} puzzle */
  isKept(puzzle) {
    return storage.isKept(keyOf(puzzle));
  }
}

/** Whatever is legal in a stored value. @param {ReturnType<JSON["parse"]>} stored @returns {Loaded} */
function salvage(stored) {
  const fault = stored?.version > VERSION ? "newer" : "damaged";
  const start = startOf(boards, stored?.game);
  if (!start) return { save: null, fault };

  let whole = stored.version === VERSION;
  /** @param {unknown} written @param {unknown} count @returns {Progress} */
  const legalPart = (written, count) => {
    const all = Array.isArray(written) ? written : [];
    const jumps = all.slice(0, start.along(all).length - 1);
    const counted = Number.isInteger(count) && Number(count) >= 0;
    const played = counted ? Math.min(Number(count), jumps.length) : jumps.length;
    whole &&= all === written && jumps.length === all.length && played === count;
    return { jumps, played };
  };
  const replaced = stored.replaced
    ? legalPart(stored.replaced.jumps, stored.replaced.played)
    : null;
  const save = { start, ...legalPart(stored.game.jumps, stored.played), replaced };
  return whole ? { save } : { save, fault };
}
