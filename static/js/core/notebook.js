// What the server has told us about each position. A search may not find a line
// twice, so the best answer so far is kept, and a worse one never replaces it.

import { ask } from "../engine/server.js";

/** @import { Game } from "./game.js" */
/** @import { Position } from "./position.js" */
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
   * Ask about the position after so many jumps. The outlook returned is that of `line`.
   * @param {"hint" | "solution" | "analysis"} route @param {number} played @param {AbortSignal} signal
   * @returns {Promise<Outlook>}
   */
  async consult(route, played, signal) {
    const position = this.#game.history[played];
    const reply = await ask(route, { body: this.#game.upTo(played), signal });
    this.notice = reply.notice ?? "";
    for (const after of route === "analysis" ? reply.jumps : []) {
      this.#learn(position.after(after.jump), after);
    }
    this.#keepLine(position, reply.line ?? reply.jumps, reply);
    const { at_least } = this.#learn(position, reply);
    return {
      best: Math.min(reply.best, this.#lines.get(keyOf(position))?.best ?? Infinity),
      at_least,
    };
  }

  /** Ask about the whole game, undone jumps too. @param {AbortSignal} signal */
  async review(signal) {
    const { start, history, jumps } = this.#game;
    const reply = await ask("review", { body: this.#game.upTo(jumps.length), signal });
    // A won game is a line too, and one that a search may not find.
    if (history[jumps.length].status === "won") {
      this.#keepLine(start, jumps, { best: 1, at_least: 1 });
    }
    return history.map((position, n) =>
      this.#learn(position, { best: reply.best[n], at_least: reply.at_least[n] })
    );
  }

  /** @param {Position} from @param {string[]} line @param {Outlook} outlook */
  #keepLine(from, line, { best, at_least }) {
    from.along(line).forEach((reached, n) => {
      this.#learn(reached, { best, at_least });
      const known = this.#lines.get(keyOf(reached));
      // An exact line is as good as any, and a newer one knows which peg moved last.
      if (line[n] && (!known || best === at_least || best < known.best)) {
        this.#lines.set(keyOf(reached), { jump: line[n], best });
      }
    });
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
