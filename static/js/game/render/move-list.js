// Draws the numbered list of a game's jumps, or of a solution's moves.

import { setAttribute } from "../../board/markup.js";
import { buttonFor, find, make, setChildren } from "../../ui/dom.js";

/**
 * @typedef {object} Item
 * @property {string} name
 * @property {number} count a press goes to the position after this many jumps
 * @property {boolean} isCurrent
 * @property {boolean} [isMistake]
 */

/**
 * @param {Item[]} items
 * @param {boolean} isAsked a narrow screen shows the list only then
 */
export function drawMoveList(items, isAsked) {
  const list = find("#move-list");
  list.classList.toggle("asked", isAsked);
  // The buttons stay while the player steps through them, so that they keep the focus.
  const lasting = items.map(({ name, count }, n) => ({ name, count, number: `${n + 1}.` }));
  setChildren(
    list,
    lasting,
    ({ name, count, number }) =>
      make("li", buttonFor("go-to", count, make("small", number), " ", name)),
  );
  list.querySelectorAll("button").forEach((button, n) => {
    const { isCurrent, isMistake = false } = items[n];
    // The list does not scroll to an item that was just pressed, so that it stays under the finger.
    if (isCurrent && !button.ariaCurrent && button !== document.activeElement) {
      // `scrollIntoView` could also scroll the page away from the board.
      list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
    }
    setAttribute(button, "aria-current", isCurrent && "step");
    button.classList.toggle("mistake", isMistake);
  });
}
