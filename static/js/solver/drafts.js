// The draft on show, the earlier ones that Undo brings back, and the one that was left on each other
// board. They are kept in the tab's sessionStorage, so that a copy is not lost by a reload.

import { boardOf } from "../core/board.js";
import { Goal } from "../core/goal.js";
import { orNull } from "../core/or-null.js";
import { Position } from "../core/position.js";
import { boards } from "../ui/boards.js";
import { Draft } from "./draft.js";

/** @import { Board } from "../core/board.js" */
/** @import { Source } from "./draft.js" */
/** @typedef {{board: string, start: string, goal: string, source: Source}} Stored */

const KEY = "peg-solitaire:solver-drafts";
const MOST_UNDOS = 100;

export class Drafts {
  /**
   * The latest comes last. It is empty only until the page has chosen its first draft.
   * @type {Draft[]}
   */
  #history;
  /** @type {Draft[]} */
  onOtherBoards;

  constructor() {
    /** @type {() => Stored[][]} */
    const read = () => JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const [history = [], others = []] = orNull(() => read().map((list) => list.map(fromStored))) ??
      [];
    [this.#history, this.onOtherBoards] = [history, others];
  }

  get isEmpty() {
    return !this.#history.length;
  }

  get current() {
    return this.#history[this.#history.length - 1];
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /**
   * Adds a step that Undo can take back. A draft with the same pegs and goal only replaces the last.
   * @param {Draft} draft
   * @param {boolean} [isSameStep] Undo takes this change back together with the last
   */
  add(draft, isSameStep = false) {
    if (isSameStep || this.#history.at(-1)?.puzzle.key === draft.puzzle.key) this.#history.pop();
    this.#history = [...this.#history.slice(-MOST_UNDOS), draft];
    this.#store();
  }

  /**
   * Like `add`, for a draft that may be on another board. The one on show is kept for its own board.
   * @param {Draft} draft
   */
  switchTo(draft) {
    const left = this.isEmpty ? [] : [this.current];
    this.onOtherBoards = [
      ...this.onOtherBoards.filter(({ board }) => board !== left[0]?.board),
      ...left,
    ];
    this.add(draft);
  }

  undo() {
    this.#history.pop();
    this.#store();
  }

  #store() {
    const stored = [this.#history, this.onOtherBoards].map((list) => list.map(toStored));
    orNull(() => sessionStorage.setItem(KEY, JSON.stringify(stored)));
  }
}

/**
 * @param {Draft} draft
 * @returns {Stored}
 */
export const toStored = ({ board, start, goal, source }) => ({
  board: board.id,
  start: start.code,
  goal: goal.code,
  source,
});

/** @param {Stored} stored */
export function fromStored({ board: id, start, goal, source }) {
  const board = /** @type {Board} */ (boardOf(boards, id));
  const exactly = goal ? Position.fromCode(board, goal) : null;
  return new Draft(Position.fromCode(board, start), new Goal(exactly), source);
}
