// Shows a solution on the board. It only draws: the player's game is never touched.

import { button, enable, find, inWords, t } from "./dom.js";
import { drawCounters } from "./render/panel.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Voice } from "./voice.js" */

const STEP_MS = 900;

export class Playback {
  /** @type {string[]} */
  #line = [];
  #title = "";
  #at = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #game;
  #hand;
  #view;
  #voice;

  /** @param {Game} game @param {Hand} hand @param {BoardView} view @param {Voice} voice */
  constructor(game, hand, view, voice) {
    this.#game = game;
    this.#hand = hand;
    this.#view = view;
    this.#voice = voice;
    game.onChange(() => this.active && this.#swapControls(false));
  }

  get active() {
    return this.#hand.tied;
  }

  /** @param {string[]} line @param {import("../core/notebook.js").Outlook} outlook */
  begin(line, { best, at_least }) {
    const kind = best === 1 ? "Wins" : best === at_least ? "Best" : "Found";
    this.#line = line;
    this.#title = t(`solution${kind}`, { best });
    this.#at = 0;
    this.#hand.letGo();
    this.#swapControls(true);
    this.#voice.announce(this.#title);
    this.#go(0);
  }

  leave() {
    this.#voice.announce(t("broughtBack"));
    this.#game.seek(this.#game.played);
  }

  /** @param {1 | -1} by */
  step(by) {
    this.#run(false);
    this.#go(by);
  }

  playOrPause() {
    const running = !this.#timer;
    this.#run(running);
    if (running) this.#go(this.#at === this.#line.length ? -this.#at : 1);
  }

  /** @param {number} by */
  #go(by) {
    const total = this.#line.length;
    const n = this.#at + by;
    if (n < 0 || n > total) return;
    const jump = Math.abs(by) === 1 ? this.#line[Math.min(n, this.#at)] : undefined;
    const position = this.#game.position.along(this.#line)[n];
    this.#at = n;
    this.#view.show(position, jump);
    this.#view.point(this.#line[n] ?? null);
    drawCounters(this.#game.start, position);
    enable("step-back", n > 0);
    enable("step-on", n < total);
    // The words go with the arrow: they name the jump that comes next.
    const step = n < total
      ? `${t("timelineJump", { n: n + 1, total, jump: inWords(this.#line[n]) })}.`
      : t("left", { n: position.pegs.size });
    this.#voice.show(`${this.#title} ${step}`, "good");
    this.#voice.announce(step);
    if (n === total) this.#run(false);
  }

  /** @param {boolean} running */
  #run(running) {
    clearInterval(this.#timer);
    this.#timer = running ? setInterval(() => this.#go(1), STEP_MS) : undefined;
    button("play-pause").textContent = t(running ? "pause" : "play");
  }

  /** @param {boolean} watching */
  #swapControls(watching) {
    const hadFocus = find("#playback").contains(document.activeElement);
    this.#run(false);
    this.#hand.tied = watching;
    find("#playing").hidden = watching;
    find("#playback").hidden = !watching;
    if (watching || hadFocus) button(watching ? "play-pause" : "more").focus();
  }
}
