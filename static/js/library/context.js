// What Play, Puzzles and the Solver all work with: the library, and what is stored about the player.

import { Library } from "../core/library.js";
import { migrate } from "../store/migrations.js";
import { Store } from "../store/store.js";
import { boards, dataIn, readBoards } from "../ui/boards.js";
import { pageStorage } from "../ui/places.js";

/** @typedef {{store: Store, library: Library}} Context */

/** @returns {Context} */
export function readContext() {
  readBoards();
  const store = new Store(pageStorage(), boards);
  migrate(store);
  const [collections, calendar] = dataIn("data-library");
  return { store, library: new Library(boards, collections, calendar, store.ownPars) };
}
