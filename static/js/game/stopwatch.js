// Measures the time that a game has run since its `elapsed` was last brought up to date.

/** @import { Game } from "../core/game.js" */

export class Stopwatch {
  /** @type {number | null} */
  #since = null;

  /**
   * Begins again from zero. It runs from a game's first jump to its end, while the page is visible.
   * @param {Game} game
   */
  reset({ elapsed, isOver }) {
    const isRunning = elapsed !== undefined && !isOver && !globalThis.document?.hidden;
    this.#since = isRunning ? performance.now() : null;
  }

  /**
   * The game, with the time since the last reset added to it.
   * @param {Game} game
   */
  addTo(game) {
    if (this.#since === null || game.elapsed === undefined) return game;
    return game.withTimes({ elapsed: game.elapsed + Math.round(performance.now() - this.#since) });
  }
}

/**
 * A time as "1:05", or "1:02:05".
 * @param {number} milliseconds
 */
export function timeText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.slice(parts[0] ? 0 : 1).map((part, n) => String(part).padStart(n ? 2 : 1, "0"))
    .join(":");
}
