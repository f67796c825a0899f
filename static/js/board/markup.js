// Creates a board's elements. templates/macros/board.html lays a board out in a template, and the
// page only clones that.

/** @typedef {Map<string, HTMLElement>} Cells each hole's element */

/** @param {string} id */
const contentOf = (id) =>
  /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content.children[0];

/** @param {string} id */
export const cloneTemplate = (
  id,
) => /** @type {HTMLElement} */ (document.importNode(contentOf(id), true));

/**
 * The CSS properties that cut a board's wood to its shape. A round board has none.
 * @param {import("../core/position.js").Board} board
 * @returns {Record<string, string>}
 */
export const cutOf = ({ id }) =>
  JSON.parse(contentOf(`board-${id}`).getAttribute("data-cut") ?? "{}");

/** @param {import("../core/position.js").Board} board */
export function markupOf(board) {
  const element = cloneTemplate(`board-${board.id}`);
  // These styles are set by script, because the content security policy allows no style attribute.
  for (const [name, value] of Object.entries(cutOf(board))) {
    element.style.setProperty(name, value);
  }
  const holes = /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(".hole"));
  /** @type {Cells} */
  const cells = new Map([...holes].map((cell) => [cell.dataset.at ?? "", cell]));
  return { element, cells };
}

/** @param {EventTarget | null} target */
export const holeOf = (target) =>
  target instanceof Element ? target.closest(".hole")?.getAttribute("data-at") ?? null : null;

/** @param {Element | null | undefined} cell */
export const pegIn = (cell) => /** @type {HTMLElement} */ (cell?.querySelector(".peg"));

/**
 * Sets an attribute, or removes it if the value is not a string.
 * @param {Element} element
 * @param {string} name
 * @param {string | false | undefined} value
 */
export function setAttribute(element, name, value) {
  if (typeof value !== "string") element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
