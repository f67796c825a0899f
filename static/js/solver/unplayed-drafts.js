// The drafts that the player has changed and not played yet. They are kept in the tab's
// sessionStorage, so that a reload does not lose a position that was copied peg by peg. What Undo needs
// is kept there too.

import { boardOf } from "../core/board.js";
import { Goal } from "../core/goal.js";
import { orNull } from "../core/or-null.js";
import { Position } from "../core/position.js";
import { SafeStorage } from "../store/storage.js";
import { boards } from "../ui/boards.js";
import { Draft } from "./draft.js";

/** @import { Board } from "../core/board.js" */
/** @import { Way } from "./draft.js" */
/**
 * @typedef {{way: Way, board: string, start: string, goal: string}} Stored
 */

const [KEY, UNDO_KEY] = ["drafts", "drafts-before"];
const MOST_UNDOS = 100;
const storage = new SafeStorage(() => sessionStorage);

/**
 * The stored drafts, the latest last. The list is empty if they cannot be read.
 * @returns {Draft[]}
 */
export const unplayedDrafts = () =>
  orNull(() => JSON.parse(storage.read(KEY) ?? "[]").map(fromStored)) ?? [];

/** @param {Draft} draft */
export const rememberDraft = (draft) => storeDrafts([...othersThan(draft), draft]);

/** @param {Draft} draft */
export const forgetDraft = (draft) => storeDrafts(othersThan(draft));

/** @param {Draft} draft */
const othersThan = (draft) => unplayedDrafts().filter(({ key }) => key !== draft.key);

/** @param {Draft[]} drafts */
const storeDrafts = (drafts) => storage.write(KEY, JSON.stringify(drafts.map(toStored)));

/**
 * How things stood before each change, the latest last: the draft on show, and then all the unplayed
 * ones, because a change may replace one that is not on show.
 * @returns {Stored[][]}
 */
const beforeChanges = () => orNull(() => [...JSON.parse(storage.read(UNDO_KEY) ?? "[]")]) ?? [];

export const canUndo = () => beforeChanges().length > 0;

/** @param {Draft} shown */
export function noteForUndo(shown) {
  const all = [...beforeChanges(), [shown, ...unplayedDrafts()].map(toStored)];
  storage.write(UNDO_KEY, JSON.stringify(all.slice(-MOST_UNDOS)));
}

/**
 * Takes the last change back, and returns the draft that was on show before it.
 * @returns {Draft | undefined}
 */
export function undoChange() {
  const all = beforeChanges();
  const [shown, ...unplayed] = orNull(() => all.pop()?.map(fromStored)) ?? [];
  storage.write(UNDO_KEY, JSON.stringify(all));
  if (shown) storeDrafts(unplayed);
  return shown;
}

/**
 * @param {Draft} draft
 * @returns {Stored}
 */
export function toStored({ way, board, start, goal }) {
  return { way, board: board.id, start: start.code, goal: goal.code };
}

/** @param {Stored} stored */
export function fromStored({ way, board: id, start, goal }) {
  const board = /** @type {Board} */ (boardOf(boards, id));
  const exactly = goal ? Position.fromCode(board, goal) : null;
  return new Draft(way, Position.fromCode(board, start), new Goal(exactly));
}
