// Stores the second chance that is being played, and which ones have been won. docs/formats.md gives
// the formats.

import { Entry, listFormat } from "./entry.js";
import { Saves, SECOND_CHANCE_GAMES } from "./saves.js";

/** @type {import("./entry.js").Format<string[]>} */
const FORMAT = listFormat("won", (id) => typeof id === "string");

export class SecondChances {
  /**
   * @param {import("./storage.js").SafeStorage} storage
   * @param {import("../core/board.js").Boards} boards
   */
  constructor(storage, boards) {
    this.entry = new Entry(storage, "second-chances", FORMAT);
    this.saves = new Saves(storage, boards, SECOND_CHANCE_GAMES);
  }

  /** Their puzzles' ids. */
  get won() {
    return this.entry.value;
  }

  /** @param {string[]} ids one that is won twice counts once */
  noteWon(...ids) {
    this.entry.write([...new Set([...this.won, ...ids])]);
  }

  /** Only the latest second chance keeps its game, so this is done before another one begins. */
  removeGames() {
    for (const id of this.saves.ids()) this.saves.entry(id).remove();
  }
}
