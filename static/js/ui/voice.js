// What the page says: a message to read, and an announcement for screen readers.

import { find } from "./dom.js";

/** @typedef {"plain" | "good" | "bad" | "won" | "waiting"} Tone */

export class Voice {
  #card = find("#message");
  #announcer = find("#announcer");
  /** The message that an interjection covers. @type {[string, Tone]} */
  #standing = ["", "plain"];
  /** @type {string[]} */
  #unspoken = [];

  /** @param {string} text @param {Tone} [tone] */
  show(text, tone = "plain") {
    this.#standing = [text, tone];
    this.#write(text, tone);
  }

  /** All that one action has to say goes out as one announcement. @param {string} text */
  announce(text) {
    if (this.#unspoken.push(text) > 1) return;
    queueMicrotask(() => {
      // A new node is read out even when its words are the same as the last one's.
      const words = document.createElement("p");
      words.textContent = this.#unspoken.splice(0).join(" ");
      this.#announcer.replaceChildren(words);
    });
  }

  /** @param {string} text @param {Tone} [tone] */
  say(text, tone) {
    this.show(text, tone);
    this.announce(text);
  }

  /** Say something in passing, until `retract` or the next message. @param {string} text @param {Tone} [tone] */
  interject(text, tone = "plain") {
    this.#write(text, tone);
    this.announce(text);
  }

  retract() {
    this.#write(...this.#standing);
  }

  /** @param {string} text @param {Tone} tone */
  #write(text, tone) {
    this.#card.textContent = text;
    this.#card.dataset.tone = tone;
  }
}
