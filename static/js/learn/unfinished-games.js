// What a lesson's page stores: the steps that are done, and each step's unfinished game.
// The player's own games are never touched.

import { UNSTORED_STEP } from "../core/attempt.js";
import { LESSON_GAMES, Saves } from "../store/saves.js";
import { SafeStorage } from "../store/storage.js";
import { Store } from "../store/store.js";

/** @import { Game } from "../core/game.js" */

export class LessonStore extends Store {
  #unfinished;

  /** @param {import("../core/board.js").Boards} boards */
  constructor(boards) {
    super(new SafeStorage(() => localStorage), boards);
    // The game on the board is saved in memory only, so that two tabs do not follow each other.
    this.saves = new Saves(new SafeStorage(), boards);
    this.#unfinished = new Saves(this.storage, boards, LESSON_GAMES);
    // This write finds out whether storage is blocked or full, before any progress is lost.
    this.course.markDone();
  }

  /**
   * Whether another tab, or a later visit in this tab, has stored a game of this step.
   * @param {Game} game
   */
  changedElsewhere({ puzzle }) {
    return this.#unfinished.changedElsewhere(puzzle);
  }

  /**
   * Stores a game that is not won, and returns it. If another page has stored a game of this step
   * meanwhile, the returned game can bring that one back.
   * @param {Game} game
   */
  keepIfUnfinished(game) {
    if (game.isWon || game.puzzle.name === UNSTORED_STEP) return game;
    const other = this.changedElsewhere(game) && this.#unfinished.load(game.puzzle).value;
    const kept = other ? game.replacing(other) : game;
    if (kept.jumps.length || kept.replaced) this.#unfinished.save(kept);
    return kept;
  }

  /**
   * A step opens where its address says. If the player left another game of it unfinished, they can
   * bring that one back, as after Restart.
   * @param {Game} game
   */
  withUnfinished(game) {
    const left = this.#unfinished.load(game.puzzle).value;
    if (!left) return game;
    if (game.played && left.playedJumps.join() === game.playedJumps.join()) return left;
    const opened = game.replacing(left);
    // Back can lead to an older address, too far into a game for the offer to be shown. The longer
    // of the two games is opened then.
    const hidesLonger = !opened.canBringBack && (opened.replaced?.played ?? 0) > game.played;
    return hidesLonger ? opened.bringBack() : opened;
  }

  /**
   * @override
   * @param {Game} game
   * @returns {ReturnType<Store["noteEnd"]>}
   */
  noteEnd(game) {
    if (!game.isWon) return { game, news: {} };
    if (game.puzzle.name !== UNSTORED_STEP) this.course.markDone(game.puzzle.name);
    this.#unfinished.entry(game.puzzle).remove();
    return { game, news: { celebration: "small" } };
  }

  /** @override */
  saveStatus() {
    return this.course.entry.saveStatus;
  }
}
