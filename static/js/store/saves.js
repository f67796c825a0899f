// Stores one saved game for each puzzle. docs/formats.md gives the format.

import { isTime } from "../core/dates.js";
import { Game } from "../core/game.js";
import { Puzzle } from "../core/puzzle.js";
import { isDuration } from "./best-times.js";
import { Entry, unchanged, without } from "./entry.js";
import { isCount } from "./records.js";

/** @import { JumpHistory } from "../core/game.js" */
/** @import { Boards } from "../core/board.js" */
/** @import { Json } from "./entry.js" */

// No list shows the games under these two key prefixes, and a backup leaves them out.
export const LESSON_GAMES = "lesson-game:";
export const SECOND_CHANCE_GAMES = "second-game:";

const GAME_FIELDS = ["board", "start", "goal", "jumps"];
const PROGRESS_FIELDS = ["played", "unaided", "endedAt", "ending", "endedUnaided", "elapsed"];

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
      // Version 2 adds the goal, and version 3 the rest of the game that Restart replaced.
      migrations: [unchanged, unchanged],
      fields: ["game", "replaced", "time", ...PROGRESS_FIELDS],
      read: (stored) => {
        const saved = Puzzle.isValidId(id) && Puzzle.of(this.#boards, stored?.game);
        if (!saved || saved.key !== (key ?? saved.key)) return { value: null, isIntact: false };
        return readLegalPart(new Puzzle(id, saved.start, saved.goal), stored);
      },
      write: (game, stored) => ({
        game: { ...game.upTo(Infinity), ...without(stored?.game, GAME_FIELDS) },
        ...toStored(game),
        replaced: game.replaced && toStoredReplaced(game.replaced, stored?.replaced),
        time: game.time,
      }),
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
 * `unaided` is left out when it has its default value.
 * @param {JumpHistory} progress
 */
const toStored = ({ jumps, played, unaided, endedAt, ending, endedUnaided, elapsed }) => ({
  played,
  unaided: unaided === !jumps.length ? undefined : unaided,
  endedAt,
  ending,
  endedUnaided,
  elapsed,
});

/**
 * A replaced game keeps its unknown fields, until another game takes its place.
 * @param {JumpHistory} replaced
 * @param {Json} stored
 */
function toStoredReplaced(replaced, stored) {
  const isSameGame = String(stored?.jumps) === String(replaced.jumps);
  const unknown = isSameGame && without(stored, ["jumps", ...PROGRESS_FIELDS]);
  return { jumps: replaced.jumps, ...toStored(replaced), ...unknown };
}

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
  const readProgress = (listed, progress) => {
    const { played: count, unaided, endedAt, ending, endedUnaided, elapsed } = progress;
    const all = Array.isArray(listed) ? listed : [];
    const jumps = all.slice(0, puzzle.goal.along(puzzle.start, all).length - 1);
    const isValidCount = Number.isInteger(count) && Number(count) >= 0;
    const played = isValidCount ? Math.min(Number(count), jumps.length) : jumps.length;
    const isWhole = all === listed && jumps.length === all.length && played === count;
    isIntact &&= isWhole;
    const hasEnding = isWhole && isCount(ending?.target) && Number.isInteger(ending.from) &&
      ending.from in jumps;
    return {
      jumps,
      played,
      unaided: typeof unaided === "boolean" ? unaided : !jumps.length,
      ...isTime(endedAt) && { endedAt },
      ...hasEnding && { ending },
      ...isWhole && endedUnaided === true && { endedUnaided },
      ...isDuration(elapsed) && jumps.length > 0 && { elapsed },
    };
  };
  const replaced = stored.replaced ? readProgress(stored.replaced.jumps, stored.replaced) : null;
  const progress = readProgress(stored.game.jumps, stored);
  const time = isTime(stored.time) ? stored.time : undefined;
  const value = new Game(puzzle, { ...progress, replaced, time });
  return { value, isIntact };
}
