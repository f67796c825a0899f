// Draws the buttons that come and go with the state of a screen.

import { setAttribute } from "../board/markup.js";
import { find, focusBoard, make, setChildren, setVisible } from "./dom.js";

/**
 * @typedef {object} Button
 * @property {boolean} [disabled]
 * @property {string} [label] in place of the one in the template
 * @property {string} [note] a smaller line under the label
 * @property {boolean} [accent] it is the button to press now
 * @property {boolean} [checked] for a switch, whether it is on
 * @property {boolean} [repeats] a double tap counts as two presses
 * @property {string} [hash] for a link, what follows the "#"
 * @property {string} [parent] the id of the element to stand in, for a button that has several places
 */
/**
 * The buttons that are on show. Each is named by its id, or else by its action.
 * @typedef {Record<string, Button | false | null | undefined>} Buttons
 */

/**
 * Gives each button its place: the one large button, the row, the small ones under the row, or More.
 * A button that is listed twice takes the earlier of those places.
 * @param {{main?: Buttons, row?: Buttons, chips?: Buttons, menu?: Buttons}} places
 * @returns {Buttons}
 */
export function arranged({ main, row, chips, menu }) {
  /** @type {Buttons} */
  const buttons = {};
  for (const [place, listed] of Object.entries({ main, row, chips, menu })) {
    for (const [name, look] of Object.entries(listed ?? {})) {
      if (look) buttons[name] ??= { accent: place === "main", ...look, parent: `${place}-buttons` };
    }
  }
  return buttons;
}

/**
 * Shows these of the elements that have `data-varies`, and hides the others.
 * @param {Buttons} buttons
 */
export function drawButtons(buttons) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-varies]"));
  for (const element of all) {
    const look = buttons[nameOf(element)];
    setVisible(element, Boolean(look));
    if (!look) continue;
    const { disabled, label, note, accent, checked, repeats, hash, parent } = look;
    // A button with the attribute `disabled` would lose the focus.
    setAttribute(element, "aria-disabled", disabled?.toString());
    if (label) {
      const lines = note ? [label, note] : [label];
      setChildren(
        element,
        lines,
        (line) => line === label ? new Text(line) : make("small", ` ${line}`),
      );
    }
    if (accent !== undefined) element.classList.toggle("accent", accent);
    if (checked !== undefined) element.ariaChecked = String(checked);
    if (repeats !== undefined) element.toggleAttribute("data-repeats", repeats);
    if (hash) Object.assign(element, { hash });
    if (parent && element.parentElement?.id !== parent) {
      moveInto(find(`#${parent}`), element, buttons);
    }
  }
}

/** @param {Element} element */
const nameOf = (element) => element.id || (element.getAttribute("data-action") ?? "");

/**
 * A button is moved, and not copied, so that a program finds just one with its action.
 * @param {HTMLElement} parent
 * @param {HTMLElement} element
 * @param {Buttons} buttons it goes before the first button that is listed after it
 */
function moveInto(parent, element, buttons) {
  const [order, hadFocus] = [Object.keys(buttons), element === document.activeElement];
  const later = order.slice(order.indexOf(nameOf(element))).filter((name) => buttons[name]);
  parent.insertBefore(
    element,
    [...parent.children].find((child) => later.includes(nameOf(child))) ?? null,
  );
  if (!hadFocus) return;
  if (parent.closest("dialog")) focusBoard();
  else element.focus({ preventScroll: true });
}
