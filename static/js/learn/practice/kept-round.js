// What the Practice page stores. The player's own games and records are never touched.

import { MINUTE_MS } from "../../core/dates.js";
import { readLink } from "../../core/link.js";
import { orNull } from "../../core/or-null.js";
import { Practice } from "../../store/practice.js";
import { Saves } from "../../store/saves.js";
import { SafeStorage } from "../../store/storage.js";
import { Store } from "../../store/store.js";

/** @import { Round } from "../../core/practice/round.js" */

/** The round is kept in sessionStorage under this key, so that it lasts through a reload. */
const ROUND_KEY = "peg-solitaire:round";
const ROUND_LASTS_MS = 6 * 60 * MINUTE_MS;

export class PracticeStore extends Store {
  /** @param {import("../../core/board.js").Boards} boards */
  constructor(boards) {
    super(new SafeStorage(() => localStorage), boards);
    /** The player's own games, which are only read. */
    this.ownSaves = this.saves;
    // The game on the board is saved in memory only.
    this.saves = new Saves(new SafeStorage(), boards);
    this.practice = new Practice(this.storage);
  }

  /**
   * @param {Round} round
   * @param {string[]} jumps those that have been played in its last exercise
   */
  keepRound(round, jumps) {
    orNull(() => sessionStorage.setItem(ROUND_KEY, JSON.stringify({ round, jumps })));
  }

  /**
   * The round that this tab had last, if it was begun lately.
   * @returns {{round: Round, jumps: string[]} | null}
   */
  keptRound() {
    return orNull(() => {
      const kept = JSON.parse(sessionStorage.getItem(ROUND_KEY) ?? "");
      // The round has no version, so one that another release has kept may not be readable.
      const isReadable =
        typeof readLink(this.boards, kept.round.exercises.at(-1).link) !== "string";
      return isReadable && Math.abs(Date.now() - kept.round.time) < ROUND_LASTS_MS ? kept : null;
    });
  }

  /**
   * @override
   * @param {import("../../core/game.js").Game} game
   * @returns {ReturnType<Store["noteEnd"]>}
   */
  noteEnd(game) {
    return { game, news: game.isWon ? { celebration: "small" } : {} };
  }

  /** @override */
  saveStatus() {
    return this.practice.entry.saveStatus;
  }
}
