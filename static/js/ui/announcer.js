// Shows messages to the player, and announces them to screen readers.

import { RequestError } from "../client/server-client.js";
import { find, make } from "./dom.js";
import { page, state, update } from "../game/state.js";
import { statusMessage } from "../game/status-messages.js";
import { t } from "./i18n.js";

/** @import { Message, State } from "../game/state.js" */

/**
 * How long a text stays after the next one has come. A browser tells a screen reader of changes
 * only now and then, so a text that was replaced at once might never be said.
 */
const OVERLAP_MS = 1000;

/** @type {string[]} */
const unspoken = [];
/** How many announcements have been made. */
let count = 0;

/**
 * Gives a text to screen readers. All the texts of one action are joined into one announcement.
 * @param {string} text
 */
export function announce(text) {
  if (!text || unspoken.push(text) > 1) return;
  queueMicrotask(() => {
    // A player may ask the same thing twice. A new node is enough for most screen readers, but Orca
    // drops a text that equals the last one, so every other text ends in a line break.
    const paragraph = make("p", unspoken.splice(0).join(" "), ++count % 2 ? "" : make("br"));
    if (!document.querySelector("dialog[open]")) find("#announcer").append(paragraph);
    setTimeout(() => paragraph.previousSibling?.remove(), OVERLAP_MS);
  });
}

/**
 * An open dialog hides the live region from screen readers. When it closes, some of them read out
 * whatever is there as if it were new. So the region is emptied, and `announce` leaves it empty.
 */
export const clearAnnouncement = () => find("#announcer").replaceChildren();

/**
 * Shows and announces an answer, which stays until the position changes.
 * @param {Message} message
 * @param {Partial<State>} [stateChanges] what to show with it, such as a hint
 */
export function say(message, stateChanges) {
  update({ answerMessage: message, briefMessage: null, ...stateChanges });
  announce(message.text);
}

/**
 * Shows and announces a brief message, which goes away as soon as a peg is picked up.
 * @param {string} text
 */
export function sayBriefly(text) {
  update({ briefMessage: { text } });
  announce(text);
}

/** Says how the game ended. This is the answer to any question about a game that is over. */
export function sayGameIsOver() {
  const over = page.resultMessage?.(state) ?? statusMessage(state.game);
  if (over) say(over);
}

/**
 * Makes a handler for `catch`. It passes the message of a failed request to `tell`, ignores a
 * request that was cancelled, and throws any other error again.
 * @param {(why: string) => void} tell
 */
export const onRequestError = (tell) => (/** @type {unknown} */ error) => {
  if (error instanceof RequestError) {
    tell(
      error.message ||
        (error.code === "gone"
          ? t("This could not be loaded. Reload the page to use it.")
          : t("This needs the server, which cannot be reached. You can play on.")),
    );
  } else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
};
