// Coming back to the puzzle that was open, and keeping in step with other tabs.

import { CLASSIC, Puzzle } from "../core/puzzle.js";
import { loadPart, startFrom } from "./parts.js";
import { catchUp, faultInWords, open } from "./play.js";
import { state } from "./state.js";
import { explainTo } from "./voice.js";

export const classic = () => Puzzle.at(startFrom({ board: "english" }));

/** @param {string} [notice] */
export async function resume(notice) {
  const { saves, settings } = state.store;
  const id = settings.read().puzzle;
  if (id === CLASSIC) return open(classic(), notice);
  // The save must not be read without its board: it would be taken for a damaged one.
  await loadPart("boards").then(() => {
    const { value, fault } = saves.entry(id).read();
    if (fault === "damaged") saves.entry(id).setAside();
    if (value) open(value.puzzle, notice);
    else open(classic(), fault ? faultInWords(fault) : notice);
  }, explainTo((why) => open(classic(), why)));
}

export function followOtherTabs() {
  addEventListener("storage", ({ key, newValue }) => {
    if (key && newValue !== null) state.store.shelf.outdate(key);
    catchUp();
  });
  // A frozen tab misses those events.
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  // With two tabs on two puzzles, a reload comes back to its own.
  addEventListener("pagehide", () => {
    const { mode, store: { settings }, game: { puzzle: { id } } } = state;
    if (mode.name !== "opening" && settings.read().puzzle !== id) settings.choose({ puzzle: id });
  });
}
