// Helpers that find the page's elements, and change them without losing the focus.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function findAs(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @param {string} selector */
export const find = (selector) => findAs(selector, HTMLElement);

/** @param {string} action */
export const button = (action) => find(`[data-action="${action}"]`);

/**
 * Sets an element's text. An unchanged text is left alone, so that a selection in it survives.
 * @param {HTMLElement} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

export const focusBoard = () => find('#board [tabindex="0"]').focus({ preventScroll: true });

/**
 * Shows or hides an element. If the focus is in an element that is hidden, it moves to the board.
 * @param {HTMLElement} element
 * @param {boolean} isVisible
 */
export function setVisible(element, isVisible) {
  if (element.hidden === !isVisible) return;
  if (!isVisible && element.contains(document.activeElement)) focusBoard();
  element.hidden = !isVisible;
}

/**
 * Scrolls to an element if it is out of view, as the result of a press may be on a short screen.
 * @param {HTMLElement} element
 */
export const bringIntoView = (element) => element.scrollIntoView({ block: "nearest" });

/** Brings the board and the main buttons back, if the player had scrolled down to press something. */
export const scrollToBoard = () => scrollTo(0, 0);

/**
 * Runs a task once the browser has drawn the page, so that it does not hold up that frame.
 * @param {() => void} task
 */
export const afterDrawing = (task) => void requestAnimationFrame(() => setTimeout(task));

/** @type {WeakMap<Element, string>} */
const drawnItems = new WeakMap();

/**
 * Gives an element one child for each item, and hides it if there are none. If the items are the
 * same as last time, the children are left alone, so that they keep the focus.
 * @template T
 * @param {HTMLElement} element
 * @param {T[]} items
 * @param {(item: T) => Node} draw
 */
export function setChildren(element, items, draw) {
  setVisible(element, items.length > 0);
  const key = JSON.stringify(items);
  if (drawnItems.get(element) !== key) element.replaceChildren(...items.map(draw));
  drawnItems.set(element, key);
}

/**
 * Makes an element with these contents. A string among them is always text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} contents
 */
export function make(tag, ...contents) {
  const made = document.createElement(tag);
  made.append(...contents);
  return made;
}

/**
 * @param {string} action
 * @param {number} value
 * @param {(Node | string)[]} contents
 */
export function buttonFor(action, value, ...contents) {
  const made = Object.assign(make("button", ...contents), { className: "button", value });
  made.dataset.action = action;
  return made;
}
