// Keeps the game that the player has left unfinished in each step of a lesson.

import { UNSTORED_STEP } from "../core/attempt.js";
import { LESSON_GAMES, Saves } from "../store/saves.js";

/** @import { Game } from "../core/game.js" */

export class UnfinishedGames {
  #saves;

  /** @param {import("../store/store.js").Store} store */
  constructor({ storage, boards }) {
    this.#saves = new Saves(storage, boards, LESSON_GAMES);
  }

  /**
   * Whether another tab, or a later visit in this tab, has stored a game of this step.
   * @param {Game} game
   */
  changedElsewhere({ puzzle }) {
    return this.#saves.changedElsewhere(puzzle);
  }

  /**
   * Stores a game that is not won, and returns it. If another page has stored a game of this step
   * meanwhile, the returned game can bring that one back.
   * @param {Game} game
   */
  keep(game) {
    if (game.isWon || game.puzzle.name === UNSTORED_STEP) return game;
    const other = this.changedElsewhere(game) && this.#saves.load(game.puzzle).value;
    const kept = other ? game.replacing(other) : game;
    if (kept.jumps.length || kept.replaced) this.#saves.save(kept);
    return kept;
  }

  /**
   * A step opens where its address says. If the player left another game of it unfinished, they can
   * bring that one back, as after Restart.
   * @param {Game} game
   */
  withLeftGame(game) {
    const left = this.#saves.load(game.puzzle).value;
    if (!left) return game;
    if (game.played && left.playedJumps.join() === game.playedJumps.join()) return left;
    const opened = game.replacing(left);
    // Back can lead to an older address, too far into a game for the offer to be shown. The longer
    // of the two games is opened then.
    const hidesLonger = !opened.canBringBack && (opened.replaced?.played ?? 0) > game.played;
    return hidesLonger ? opened.bringBack() : opened;
  }

  /** @param {Game} game one that has been won */
  forget({ puzzle }) {
    this.#saves.entry(puzzle).remove();
  }
}
