// Stores one saved game for each puzzle. docs/formats.md gives the format.

import { isTime } from "../core/dates.js";
import { Game } from "../core/game.js";
import { Puzzle } from "../core/puzzle.js";
import { Entry } from "./entry.js";
import { isCount } from "./records.js";

/** @import { JumpHistory } from "../core/game.js" */
/** @import { Boards } from "../core/board.js" */
/** @import { Json } from "./entry.js" */

/**
 * The key prefix of the lessons' games. No list shows these games, and a backup leaves them out.
 */
export const LESSON_GAMES = "lesson-game:";

export class Saves {
  #storage;
  #boards;
  #prefix;
  /**
   * The text of each save as this tab last saw it, to notice when another tab changes one.
   * @type {Map<string, string | null>}
   */
  #seen = new Map();

  /**
   * @param {import("./storage.js").SafeStorage} storage
   * @param {Boards} boards
   * @param {string} [prefix] what the keys begin with
   */
  constructor(storage, boards, prefix = "game:") {
    this.#prefix = prefix;
    this.#storage = storage;
    this.#boards = boards;
  }

  ids() {
    return this.#storage.keys(this.#prefix).map((key) => key.slice(this.#prefix.length)).sort();
  }

  /**
   * A save's text, unchecked.
   * @param {string} id
   */
  text(id) {
    return this.#storage.read(this.#prefix + id);
  }

  /**
   * The entry that holds a puzzle's save. Given a puzzle, it treats a save with another start or
   * goal as damaged. Given only an id, it takes the start and the goal from the save.
   * @param {Puzzle | string} puzzle
   */
  entry(puzzle) {
    const [id, key] = typeof puzzle === "string" ? [puzzle] : [puzzle.id, puzzle.key];
    return new Entry(this.#storage, this.#prefix + id, {
      // Version 2 adds the goal. A game without one stays in version 1, which older tabs can read.
      migrations: [(older) => older],
      read: (stored) => {
        const saved = Puzzle.isValidId(id) && Puzzle.of(this.#boards, stored?.game);
        if (!saved || saved.key !== (key ?? saved.key)) return { value: null, isIntact: false };
        return readLegalPart(new Puzzle(id, saved.start, saved.goal), stored);
      },
      write: (game) => {
        const { jumps: _, ...progress } = toStored(game);
        const replaced = game.replaced && toStored(game.replaced);
        return {
          version: game.goal.exactly ? 2 : 1,
          game: game.upTo(Infinity),
          ...progress,
          replaced,
          ending: game.ending,
          endedUnaided: game.endedUnaided,
          time: game.time,
        };
      },
    });
  }

  /**
   * Reads a save in order to play on from it, and remembers its text for `changedElsewhere`.
   * @param {Puzzle} puzzle
   */
  load(puzzle) {
    const entry = this.entry(puzzle);
    this.#seen.set(puzzle.id, entry.text);
    return entry.read();
  }

  /** @param {Game} game */
  save(game) {
    const entry = this.entry(game.puzzle);
    entry.write(game);
    this.#seen.set(game.puzzle.id, entry.text);
  }

  /**
   * Whether another tab has written this puzzle's save since this tab loaded or saved it.
   * @param {Puzzle} puzzle
   */
  changedElsewhere(puzzle) {
    const { text } = this.entry(puzzle);
    return text !== null && text !== this.#seen.get(puzzle.id);
  }
}

/**
 * The fields that a save holds. `unaided` is left out when it has its default value.
 * @param {JumpHistory} progress
 */
const toStored = ({ jumps, played, unaided, endedAt }) => ({
  jumps,
  played,
  unaided: unaided === !jumps.length ? undefined : unaided,
  endedAt,
});

/**
 * Reads a stored game up to its first illegal jump, and says whether anything had to be dropped or
 * corrected.
 * @param {Puzzle} puzzle
 * @param {Json} stored
 * @returns {{value: Game | null, isIntact: boolean}}
 */
function readLegalPart(puzzle, stored) {
  let isIntact = true;
  /**
   * @param {unknown} listed
   * @param {Json} progress
   * @returns {JumpHistory}
   */
  const readProgress = (listed, { played: count, unaided, endedAt }) => {
    const all = Array.isArray(listed) ? listed : [];
    const jumps = all.slice(0, puzzle.goal.along(puzzle.start, all).length - 1);
    const isValidCount = Number.isInteger(count) && Number(count) >= 0;
    const played = isValidCount ? Math.min(Number(count), jumps.length) : jumps.length;
    isIntact &&= all === listed && jumps.length === all.length && played === count;
    const hadNoHelp = typeof unaided === "boolean" ? unaided : !jumps.length;
    return { jumps, played, unaided: hadNoHelp, ...isTime(endedAt) && { endedAt } };
  };
  const replaced = stored.replaced ? readProgress(stored.replaced.jumps, stored.replaced) : null;
  const progress = readProgress(stored.game.jumps, stored);
  const { from, target } = stored.ending ?? {};
  const hasEnding = isIntact && isCount(target) && Number.isInteger(from) && from in progress.jumps;
  const ending = hasEnding ? { from, target } : undefined;
  const time = isTime(stored.time) ? stored.time : undefined;
  const endedUnaided = isIntact && stored.endedUnaided === true || undefined;
  const value = new Game(puzzle, { ...progress, replaced, ending, time, endedUnaided });
  return { value, isIntact };
}
