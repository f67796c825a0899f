// Draws the buttons that come and go with the state of a screen.

import { setAttribute } from "../board/markup.js";
import { setText, setVisible } from "./dom.js";

/**
 * @typedef {object} Button
 * @property {boolean} [disabled]
 * @property {string} [label] in place of the one in the template
 * @property {boolean} [accent] it is the button to press now
 * @property {boolean} [repeats] a double tap counts as two presses
 */
/**
 * The buttons that are on show. Each is named by its id, or else by its action.
 * @typedef {Record<string, Button | false | null | undefined>} Buttons
 */

/**
 * Shows these of the elements that have `data-varies`, and hides the others.
 * @param {Buttons} buttons
 */
export function drawButtons(buttons) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-varies]"));
  for (const element of all) {
    const look = buttons[element.id || (element.dataset.action ?? "")];
    setVisible(element, Boolean(look));
    if (!look) continue;
    // A button with the attribute `disabled` would lose the focus.
    setAttribute(element, "aria-disabled", String(look.disabled ?? false));
    if (look.label) setText(element, look.label);
    if (look.accent !== undefined) element.classList.toggle("accent", look.accent);
    if (look.repeats !== undefined) element.toggleAttribute("data-repeats", look.repeats);
  }
}
