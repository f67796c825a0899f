// A board on the page, as a picture or as a grid that the keyboard can walk.

import { copyOfTemplate } from "../ui/dom.js";

/** @import { Board, Position } from "../core/position.js" */

/** @param {Element} element */
const holesIn = (
  element,
) => [.../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(".hole"))];

/** @param {Position} position */
export function picture(position) {
  const element = copyOfTemplate(`board-${position.board.id}`);
  for (const cell of holesIn(element)) {
    cell.classList.toggle("full", position.has(cell.dataset.at ?? ""));
  }
  return element;
}

/** @param {EventTarget | null} target */
export function holeOf(target) {
  return target instanceof Element
    ? target.closest(".hole")?.getAttribute("data-at") ?? null
    : null;
}

export class Grid {
  /** @type {Board | null} */
  board = null;
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  #onPress;

  /**
   * @param {HTMLElement} frame a labelled element, which becomes the grid
   * @param {(hole: string) => void} onPress for a click, Enter or Space on a hole
   */
  constructor(frame, onPress) {
    this.frame = frame;
    this.#onPress = onPress;
    frame.addEventListener("click", ({ target }) => {
      const hole = holeOf(target);
      if (hole) this.#onPress(hole);
    });
    frame.addEventListener("focusin", ({ target }) => this.#makeTabStop(holeOf(target)));
    frame.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Show a position's board, if it is not the one showing. @param {Position} position */
  lay(position) {
    const { board } = position;
    if (board === this.board) return;
    const hadFocus = this.frame.contains(document.activeElement);
    this.board = board;
    this.frame.replaceChildren(picture(position));
    this.frame.role = "grid";
    for (const row of this.frame.querySelectorAll(".row")) row.role = "row";
    this.cells = new Map(holesIn(this.frame).map((cell) => [cell.dataset.at ?? "", cell]));
    for (const [hole, cell] of this.cells) {
      cell.role = "gridcell";
      cell.ariaColIndex = String(parseInt(hole[0], 36) - 9);
    }
    const middle = least(board.holes, (hole) => Math.hypot(...board.points[hole]));
    this.#makeTabStop(middle);
    if (hadFocus) this.cell(middle).focus();
  }

  /** @param {string} hole */
  cell(hole) {
    return /** @type {HTMLElement} */ (this.cells.get(hole));
  }

  /** @param {string | null} stop */
  #makeTabStop(stop) {
    for (const [hole, cell] of this.cells) cell.tabIndex = hole === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const hole = holeOf(event.target);
    if (!hole || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#onPress(hole);
    } else {
      const next = this.#towards(event.key, hole);
      if (!next) return;
      this.cell(next).focus();
    }
    event.preventDefault();
  }

  /** Where a key leads: null if it is not one of ours. @param {string} key @param {string} hole */
  #towards(key, hole) {
    const { holes, points } = /** @type {Board} */ (this.board);
    /** @param {number} down */
    const row = (down) => holes.filter((h) => Number(h.slice(1)) === Number(hole.slice(1)) + down);
    /** Between two holes as near, the one in the same column. @param {string} other */
    const distance = (other) =>
      Math.abs(points[other][0] - points[hole][0]) + (other[0] === hole[0] ? 0 : 0.1);
    const here = row(0);
    /** @type {Record<string, string | undefined>} */
    const moves = {
      ArrowLeft: here[here.indexOf(hole) - 1],
      ArrowRight: here[here.indexOf(hole) + 1],
      ArrowUp: least(row(-1), distance),
      ArrowDown: least(row(1), distance),
      Home: here[0],
      End: here.at(-1),
    };
    return key in moves ? moves[key] ?? hole : null;
  }
}

/** @param {string[]} holes @param {(hole: string) => number} measure */
const least = (holes, measure) => holes.toSorted((a, b) => measure(a) - measure(b))[0];
