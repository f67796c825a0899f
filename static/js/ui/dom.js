// What the server put in the page: its elements, its boards and its words.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 */
export function findA(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @param {string} selector @param {ParentNode} [within] */
export const find = (selector, within) => findA(selector, HTMLElement, within);

/** @param {string} action */
export const button = (action) => find(`[data-action="${action}"]`);

/** @param {string} id */
export const dialog = (id) => findA(`#${id}`, HTMLDialogElement);

/** @param {string} id */
export function copyOfTemplate(id) {
  const copy = document.importNode(findA(`#${id}`, HTMLTemplateElement).content, true);
  return /** @type {HTMLElement} */ (copy.firstElementChild);
}

/** Not `disabled`, which would drop the focus. @param {string} action @param {boolean} usable */
export function enable(action, usable) {
  button(action).setAttribute("aria-disabled", String(!usable));
}

/** Hide or show, handing the focus on if it was there. @param {HTMLElement} element @param {boolean} shown */
export function reveal(element, shown) {
  if (!shown && element.contains(document.activeElement)) focusBoard();
  element.hidden = !shown;
}

export const focusBoard = () => find('#board [tabindex="0"]').focus();

const given = find("#game").dataset;

export const language = document.documentElement.lang;
export const root = given.root ?? "";

/** @type {Map<unknown, import("../core/position.js").Board>} */
export const boards = new Map(
  JSON.parse(given.boards ?? "").map((/** @type {{id: string}} */ board) => [board.id, board]),
);

/** @type {Record<string, string | {one: string, other: string}>} */
const words = JSON.parse(given.words ?? "");
const plurals = new Intl.PluralRules(language);

/**
 * A message of app/web/words.py. `n` chooses between singular and plural.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const forms = words[key] ?? "";
  const one = plurals.select(Number(values.n)) === "one";
  const text = typeof forms === "string" ? forms : one ? forms.one : forms.other;
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string[]} items */
export const either = (items) =>
  new Intl.ListFormat(language, { type: "disjunction" }).format(items);

/** "d2 to d4", which reads aloud better than "d2-d4". @param {string} jump */
export function inWords(jump) {
  const [from, to] = jump.split("-");
  return t("jump", { from, to });
}
