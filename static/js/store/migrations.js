// The migration of the store as a whole, which moves data from one entry to another. A migration
// within one entry is in that entry's format. docs/formats.md gives the versions.

import { isTime } from "../core/dates.js";
import { parse } from "./entry.js";

/** @import { Store } from "./store.js" */

/** The key of the store's version. A store without it is of version 1. */
export const STORE_VERSION = "store";
const VERSION = 2;

/**
 * The solved puzzles were once listed in the settings.
 * @param {Store} store
 */
function recordSolvedPuzzles({ settings, records }) {
  const { solved } = parse(settings.entry.text) ?? {};
  for (const id of Array.isArray(solved) ? solved : []) {
    if (!records.read(id).solved) records.note(id, { solved: true });
  }
}

/**
 * A lost game once had no record. Saves got their `time` together with such records, so only those
 * without it are replayed. A game that is not marked `unaided` may be one that the player was sent.
 * @param {Store} store
 */
function recordLostGames(store) {
  for (const id of store.saves.ids()) {
    const { time, unaided } = parse(store.saves.text(id)) ?? {};
    const game = unaided && !isTime(time) && store.saves.entry(id).value;
    if (game && game.hasOwnResult && !game.isWon) store.noteRecord(game);
  }
}

/**
 * The store must know all the named boards. If there is no room for the results, the version stays
 * as it is, and the next visit tries again, which does no harm.
 * @param {Store} store
 */
export function migrate(store) {
  const { storage } = store;
  if (parse(storage.read(STORE_VERSION))?.version >= VERSION) return;
  recordSolvedPuzzles(store);
  recordLostGames(store);
  if (storage.held.length) return;
  storage.writeAll([[STORE_VERSION, JSON.stringify({ version: VERSION })]]);
}
