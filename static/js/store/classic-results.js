// Stores the result of each classic game, so that My progress can show how they have gone over
// time. docs/formats.md gives the format.

import { isTime } from "../core/dates.js";
import { fewer } from "../core/record.js";
import { Entry, listFormat, unchanged } from "./entry.js";
import { isCount } from "./records.js";

/**
 * The fewest pegs that one game has left, and the fewest that it left before any help. A game can
 * end more than once, because the player may undo jumps or play its ending again.
 * @typedef {{endedAt: number, pegs: number, unaidedPegs?: number}} ClassicResult
 */

/** @param {import("./entry.js").Json} game */
const isResult = (game) =>
  isTime(game?.endedAt) && isCount(game.pegs) && isCount(game.unaidedPegs ?? 1);

/** @type {import("./entry.js").Format<ClassicResult[]>} */
const FORMAT = {
  ...listFormat("games", isResult),
  // Version 1 held only the latest 1,000 games.
  migrations: [unchanged],
};

export class ClassicResults {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.entry = new Entry(storage, "classic-results", FORMAT);
  }

  /** The results, the earliest first. */
  get games() {
    return this.entry.value;
  }

  /** The time at which to list a new game. It is later than the others, even if the clock is not. */
  nextTime() {
    return Math.max(Date.now(), (this.games.at(-1)?.endedAt ?? 0) + 1);
  }

  /**
   * Adds results. A game that is listed already keeps the better of its two.
   * @param {ClassicResult[]} results
   */
  note(results) {
    const games = new Map(this.games.map((game) => [game.endedAt, game]));
    for (const { endedAt, pegs, unaidedPegs, ...unknown } of results) {
      const known = games.get(endedAt);
      games.set(endedAt, {
        ...unknown,
        ...known,
        endedAt,
        pegs: Math.min(pegs, known?.pegs ?? pegs),
        unaidedPegs: fewer(unaidedPegs, known?.unaidedPegs),
      });
    }
    this.entry.write([...games.values()].sort((a, b) => a.endedAt - b.endedAt));
  }
}
