// One saved game for each puzzle. docs/formats.md gives the format.

import { Game } from "../core/game.js";
import { Puzzle } from "../core/puzzle.js";
import { Entry } from "./entry.js";

/** @import { Progress } from "../core/game.js" */
/** @import { Boards } from "../core/position.js" */
/** @import { Json } from "./entry.js" */

const KEY = "game:";

export class Saves {
  #shelf;
  #boards;
  /** Each entry as this tab last saw it. @type {Map<string, string | null>} */
  #seen = new Map();

  /** @param {import("./shelf.js").Shelf} shelf @param {Boards} boards */
  constructor(shelf, boards) {
    this.#shelf = shelf;
    this.#boards = boards;
  }

  ids() {
    return this.#shelf.keys(KEY).map((key) => key.slice(KEY.length)).sort();
  }

  /**
   * A puzzle's save. Given only an id, it takes the save's word for the start and the goal.
   * @param {Puzzle | string} puzzle
   */
  entry(puzzle) {
    const [id, key] = typeof puzzle === "string" ? [puzzle] : [puzzle.id, puzzle.key];
    return new Entry(this.#shelf, KEY + id, {
      // Version 2 adds the goal. A game without one stays in version 1, which older tabs can read.
      migrations: [(older) => older],
      read: (stored) => {
        const its = Puzzle.of(this.#boards, stored?.game);
        if (!its || its.key !== (key ?? its.key)) return { value: null, whole: false };
        return salvage(new Puzzle(id, its.start, its.goal), stored);
      },
      write: (game) => {
        const { goal, played, replaced } = game;
        return { version: goal.exactly ? 2 : 1, game: game.upTo(Infinity), played, replaced };
      },
    });
  }

  /** Take up a save, to play on. @param {Puzzle} puzzle */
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

  /** @param {Puzzle} puzzle */
  changedElsewhere(puzzle) {
    const { text } = this.entry(puzzle);
    return text !== null && text !== this.#seen.get(puzzle.id);
  }
}

/** Whatever is legal in a stored game. @param {Puzzle} puzzle @param {Json} stored @returns {{value: Game | null, whole: boolean}} */
function salvage(puzzle, stored) {
  let whole = true;
  /** @param {unknown} written @param {unknown} count @returns {Progress} */
  const legalPart = (written, count) => {
    const all = Array.isArray(written) ? written : [];
    const jumps = all.slice(0, puzzle.goal.along(puzzle.start, all).length - 1);
    const counted = Number.isInteger(count) && Number(count) >= 0;
    const played = counted ? Math.min(Number(count), jumps.length) : jumps.length;
    whole &&= all === written && jumps.length === all.length && played === count;
    return { jumps, played };
  };
  const replaced = stored.replaced
    ? legalPart(stored.replaced.jumps, stored.replaced.played)
    : null;
  const value = new Game(puzzle, { ...legalPart(stored.game.jumps, stored.played), replaced });
  return { value, whole };
}
