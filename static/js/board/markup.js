// Creates a board's elements. They are the same as those of templates/macros/board.html, which lays
// out the diagrams that need no script.

import { cellOf, holeAt } from "../core/board.js";
import { cutOf } from "./outline.js";

/** @import { Board } from "../core/board.js" */
/** @typedef {Map<string, HTMLElement>} Cells each hole's element */

/** @param {string} id */
export function cloneTemplate(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (document.importNode(content.children[0], true));
}

/**
 * A board's rows, all of one width. An `<i>` is a space half a hole wide.
 * @param {Board} board
 */
function rowsOf({ holes, points, lattice }) {
  const cells = holes.map(cellOf);
  const halvesAcross = (/** @type {number[]} */ [x, y]) =>
    2 * x - (lattice === "triangular" ? y : 0);
  const [left, right] = [Math.min, Math.max].map((end) => end(...cells.map(halvesAcross)));
  /**
   * A column's letter goes under its last hole, and a row's number to its right.
   * @param {string} side
   * @param {number[]} next
   * @param {string | number} name
   */
  const label = (side, next, name) =>
    points[holeAt(next)] ? "" : `<b class="${side}" data-name="${name}"></b>`;

  let rows = "";
  for (let y = cells[0][1]; y <= cells[cells.length - 1][1]; y++) {
    let reached = left;
    rows += '<span class="row">';
    for (const [x] of cells.filter((cell) => cell[1] === y)) {
      const [hole, across] = [holeAt([x, y]), halvesAcross([x, y])];
      rows += "<i></i>".repeat(across - reached) +
        `<span class="hole" data-at="${hole}"><i class="peg"></i>` +
        `${label("under", [x, y + 1], hole[0])}${label("after", [x + 1, y], y + 1)}</span>`;
      reached = across + 2;
    }
    rows += `${"<i></i>".repeat(right + 2 - reached)}</span>`;
  }
  return rows;
}

/** @type {WeakMap<Board, HTMLElement>} */
const emptyBoards = new WeakMap();

/** @param {Board} board */
function emptyBoard(board) {
  const element = document.createElement("span");
  const cut = board.isRound ? null : cutOf(board);
  element.className = `board ${board.lattice}${cut ? " cut" : ""}`;
  element.innerHTML = `${cut ? '<i class="wood"></i>' : ""}<span class="holes">${
    rowsOf(board)
  }</span>`;
  // These styles are set by script, because the content security policy allows no style attribute.
  for (const [name, value] of Object.entries(cut ?? {})) element.style.setProperty(name, value);
  emptyBoards.set(board, element);
  return element;
}

/** @param {Board} board */
export function markupOf(board) {
  const element = document.importNode(emptyBoards.get(board) ?? emptyBoard(board), true);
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
