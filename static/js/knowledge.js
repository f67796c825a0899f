// What the server has told us about this puzzle's positions. A search may not find a line
// twice, so the best answer so far is kept, and a worse one never replaces it.

import { ask } from "./api.js";

/** @import { Game } from "./game.js" */
/** @import { Position } from "./rules.js" */
/** @typedef {{best: number, at_least: number}} Outlook */

export class Knowledge {
  /** The server's remark on its own state, if it made one. */
  notice = "";
  /** @type {Map<string, Outlook>} */
  #outlooks = new Map();
  /** The next jump of the best line known, and where it ends. @type {Map<string, {jump: string, best: number}>} */
  #lines = new Map();
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {Position} position */
  outlook(position) {
    return this.#outlooks.get(keyOf(position));
  }

  /** The best line known, as far as it is known. @param {Position} position @returns {string[]} */
  line(position) {
    const jump = this.#lines.get(keyOf(position))?.jump;
    return jump ? [jump, ...this.line(position.after(jump))] : [];
  }

  /**
   * Ask about the position after so many jumps, and return what is then known of it.
   * @param {"hint" | "solution" | "analysis"} route @param {number} played @param {AbortSignal} signal
   */
  async consult(route, played, signal) {
    const position = this.#game.history[played];
    const reply = await ask(route, { body: this.#game.upTo(played), signal });
    this.notice = reply.notice ?? "";
    for (const after of route === "analysis" ? reply.jumps : []) {
      this.#learn(position.after(after.jump), after);
    }
    /** @type {string[]} */
    const line = reply.line ?? reply.jumps;
    position.along(line).forEach((reached, n) => {
      this.#learn(reached, reply);
      const known = this.#lines.get(keyOf(reached));
      // An exact answer is as good as any, and it knows which peg moved last.
      if (line[n] && (!known || reply.exact || reply.best < known.best)) {
        this.#lines.set(keyOf(reached), { jump: line[n], best: reply.best });
      }
    });
    return this.#learn(position, reply);
  }

  /** Ask about the whole game, undone jumps too. @param {AbortSignal} signal */
  async review(signal) {
    const { history, jumps } = this.#game;
    const reply = await ask("review", { body: this.#game.upTo(jumps.length), signal });
    return history.map((position, n) =>
      this.#learn(position, { best: reply.best[n], at_least: reply.at_least[n] })
    );
  }

  /** @param {Position} position @param {Outlook} news */
  #learn(position, news) {
    const known = this.outlook(position) ?? news;
    const outlook = {
      best: Math.min(known.best, news.best),
      at_least: Math.max(known.at_least, news.at_least),
    };
    this.#outlooks.set(keyOf(position), outlook);
    return outlook;
  }
}

/** @param {Position} position */
const keyOf = (position) => `${position.board.id}:${position.key}`;
