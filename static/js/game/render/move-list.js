// Draws the numbered list of a game's jumps, or of a solution's moves.

import { setAttribute } from "../../board/markup.js";
import { button, buttonFor, find, make, setChildren, setText, setVisible } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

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
  setVisible(button("show-list"), items.length > 0);
  setText(button("show-list"), isAsked ? t("Hide the list of jumps") : t("Show the list of jumps"));
  // The buttons stay while the player steps through them, so that they keep the focus.
  const lasting = items.map(({ name, count }, n) => ({ name, count, number: `${n + 1}.` }));
  setChildren(
    list,
    lasting,
    ({ name, count, number }) =>
      make("li", buttonFor("go-to", count, make("small", number), " ", name)),
  );
  list.querySelectorAll("button").forEach((item, n) => {
    const { isCurrent, isMistake = false } = items[n];
    // The list does not scroll to an item that was just pressed, so that it stays under the finger.
    if (isCurrent && !item.ariaCurrent && item !== document.activeElement) {
      // `scrollIntoView` could also scroll the page away from the board.
      list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
    }
    setAttribute(item, "aria-current", isCurrent && "step");
    item.classList.toggle("mistake", isMistake);
  });
}
