// Brings the player back to where they were: on a new visit, after a change of language, and after
// they have played in another tab.

import { MINUTE_MS, today } from "../core/dates.js";
import { CLASSIC, Puzzle } from "../core/puzzle.js";
import { SafeStorage } from "../store/storage.js";
import { startFrom } from "../ui/boards.js";
import { onRequestError } from "../ui/request-errors.js";
import { refreshSettings } from "../ui/settings-actions.js";
import { faultText, keepTime, open, syncWithOtherTabs } from "./game-actions.js";
import { loadPart } from "./load-parts.js";
import { isNewcomer } from "./offers.js";
import { resumeSecondChance } from "./second-chance.js";

/** @import { GameState } from "./state.js" */

export const classic = () => Puzzle.at(startFrom({ board: "english" }));

/** The browser's storage, together with any entries that the previous page could not store. */
export function browserStorage() {
  const { held, ...rest } = history.state ?? {};
  // The entries are used only once, because they would be out of date by a later reload.
  if (held) history.replaceState(rest, "");
  return new SafeStorage(() => localStorage, held);
}

/**
 * Changing the language reloads the page, which would lose the entries that are in memory only.
 * So they are passed on in `history.state`.
 * @param {GameState} state
 */
export function bindLanguageSwitch(state) {
  addEventListener("leave-language", () => {
    const { held } = state.store.storage;
    // If a later release is in use, it would take these entries to be newer than its own saves.
    if (held.length && state.saveStatus !== "outdated") {
      history.replaceState({ ...history.state, held }, "");
    }
  });
}

/**
 * Opens the puzzle that was open last, and its second chance if that was being played. If the
 * puzzle cannot be opened, the classic game opens instead.
 * @param {GameState} state
 * @param {string} [notice]
 */
export async function resume(state, notice) {
  const { saves, settings } = state.store;
  const { puzzle: id, secondChance } = settings.read();
  /** @param {Puzzle} puzzle */
  function reopen(puzzle) {
    open(state, puzzle, notice);
    if (secondChance && !state.answer) resumeSecondChance(state);
  }
  if (id === CLASSIC) return reopen(classic());
  // The boards must be loaded first, because a save on an unknown board would be taken for damaged.
  await loadPart(state, "boards").then(() => {
    const { value, fault } = saves.entry(id).read();
    if (fault === "damaged") saves.entry(id).setAside();
    if (value) reopen(value.puzzle);
    else open(state, classic(), fault ? faultText(fault) : notice);
  }, onRequestError((why) => open(state, classic(), why)));
}

/**
 * Reads the settings and the open game from the store again, after a backup has been restored.
 * @param {GameState} state
 */
export function reloadFromStore(state) {
  const [{ lostGame, store }, settings] = [state, state.store.settings.read()];
  state.update({ settings, coached: settings.coach, isNewcomer: isNewcomer(store) });
  open(state, state.ownGame.puzzle);
  if (lostGame) resumeSecondChance(state);
}

/**
 * Keeps the state's date current, because a page may be left open overnight.
 * @param {GameState} state
 */
export function watchDate(state) {
  let noticed = today();
  function refreshDate() {
    state.update({ day: state.readDay() });
    if (noticed !== today()) dispatchEvent(new Event("new-day"));
    noticed = today();
  }
  document.addEventListener("visibilitychange", refreshDate);
  setInterval(refreshDate, MINUTE_MS);
}

/**
 * Stops the game's time while the page is hidden.
 * @param {GameState} state
 */
export function pauseWhileHidden(state) {
  document.addEventListener("visibilitychange", () => keepTime(state));
  addEventListener("pagehide", () => keepTime(state));
}

/** @param {GameState} state */
export function watchOtherTabs(state) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key && newValue !== null) state.store.storage.discardHeld(key);
    if (key?.endsWith(state.store.settings.entry.key)) refreshSettings(state);
    syncWithOtherTabs(state);
  });
  // A tab that the browser has frozen misses storage events, so it catches up when it is shown.
  addEventListener("pageshow", () => syncWithOtherTabs(state));
  document.addEventListener("visibilitychange", () => syncWithOtherTabs(state));
  // If two tabs have different puzzles open, this makes a reload come back to this tab's puzzle.
  addEventListener("pagehide", () => {
    const { isOpen, store: { settings }, ownGame: { puzzle: { id } }, set, lostGame } = state;
    const [stored, secondChance] = [settings.read(), lostGame ? true : undefined];
    if (isOpen && (stored.puzzle !== id || stored.secondChance !== secondChance)) {
      settings.choose({ puzzle: id, set: set?.id, secondChance });
    }
  });
}
