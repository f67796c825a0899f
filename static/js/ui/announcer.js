// Speaks to screen readers.

import { find, make } from "./dom.js";

/**
 * How long a text stays after the next one has come. A browser tells a screen reader of changes
 * only now and then, so a text that was replaced at once might never be said.
 */
const OVERLAP_MS = 1000;

/** @type {Map<string | symbol, string>} this action's texts, by their topics */
const unspoken = new Map();
/** How many announcements have been made. */
let count = 0;

/**
 * Gives a text to screen readers. All the texts of one action are joined into one announcement.
 * @param {string} text
 * @param {string} [topic] if an action gives several texts with the same topic, only the last one
 *   is announced
 */
export function announce(text, topic) {
  if (!text) return;
  const isFirst = !unspoken.size;
  unspoken.set(topic ?? Symbol(), text);
  if (!isFirst) return;
  queueMicrotask(() => {
    const joined = [...unspoken.values()].join(" ");
    unspoken.clear();
    // A player may ask the same thing twice. A new node is enough for most screen readers, but Orca
    // drops a text that equals the last one, so every other text ends in a line break.
    const paragraph = make("p", joined, ++count % 2 ? "" : make("br"));
    if (!document.querySelector("dialog[open]")) find("#announcer").append(paragraph);
    setTimeout(() => paragraph.previousSibling?.remove(), OVERLAP_MS);
  });
}

/**
 * An open dialog hides the live region from screen readers. When it closes, some of them read out
 * whatever is there as if it were new. So the region is emptied, and `announce` leaves it empty.
 */
export const clearAnnouncement = () => document.querySelector("#announcer")?.replaceChildren();
