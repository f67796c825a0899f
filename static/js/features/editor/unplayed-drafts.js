// The drafts that the player has changed and not played yet. They are kept in the tab's
// sessionStorage, so that a reload does not lose a position that was copied peg by peg.

import { boardOf } from "../../core/board.js";
import { Goal } from "../../core/goal.js";
import { Position } from "../../core/position.js";
import { orNull } from "../../core/or-null.js";
import { SafeStorage } from "../../store/storage.js";
import { boards } from "../../ui/load-parts.js";
import { Draft } from "./draft.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Way } from "./draft.js" */
/**
 * @typedef {{way: Way, board: string, start: string, goal: string}} Stored
 */

const KEY = "drafts";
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
export const storeDrafts = (drafts) => storage.write(KEY, JSON.stringify(drafts.map(toStored)));

/**
 * @param {Draft} draft
 * @returns {Stored}
 */
function toStored({ way, board, start, goal }) {
  return { way, board: board.id, start: start.code, goal: goal.code };
}

/** @param {Stored} stored */
function fromStored({ way, board: id, start, goal }) {
  const board = /** @type {Board} */ (boardOf(boards, id));
  const exactly = goal ? Position.fromCode(board, goal) : null;
  return new Draft(way, Position.fromCode(board, start), new Goal(exactly));
}
