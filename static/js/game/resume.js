// Brings the player back to where they were: on a new visit, on a new day, and after they have played
// in another tab.

import { localDayAt, MINUTE_MS, today } from "../core/dates.js";
import { CLASSIC, Puzzle } from "../core/puzzle.js";
import { t } from "../ui/i18n.js";
import { isSuccess } from "../library/aim.js";
import { playsTheDaily, puzzleAfter } from "../library/next.js";
import { OwnSet } from "../library/own-sets.js";
import { hasLinkToFollow, wasHereToday } from "./address.js";
import { change, faultText, keepTime, open, syncWithOtherTabs } from "./game-actions.js";
import { screenOf } from "./screens.js";
import { resumeSecondChance } from "./second-chance.js";

/** @import { GameState } from "./state.js" */

/**
 * Opens the puzzle that was open last, and its second chance if that was being played. If the
 * puzzle cannot be opened, the classic game opens instead.
 * @param {GameState} state
 * @param {string} [notice]
 */
export function resume(state, notice) {
  const { saves, settings, boards } = state.store;
  const { puzzle: id, set, secondChance } = settings.read();
  if (set) enterSet(state, set);
  // The classic game's save is checked against its start as it is opened.
  const { value, fault } = id === CLASSIC ? {} : saves.entry(id).read();
  if (fault === "damaged") saves.entry(id).setAside();
  const puzzle = value?.puzzle ?? Puzzle.classic(boards);
  open(state, puzzle, { notice: fault && !value ? faultText(fault) : notice });
  if (secondChance && puzzle.id === id && !state.answer) resumeSecondChance(state);
}

/**
 * @param {GameState} state
 * @param {string} id
 */
export function enterSet(state, id) {
  const set = new OwnSet(state, id);
  state.update({ set });
  // Next names the set's next unsolved puzzle, which the coach's answers may change.
  set.askAboutLostGames().then(() => state.update({}));
  return set;
}

/**
 * If the game on show ended on an earlier day, this puts something to play in its place.
 * @param {GameState} state
 */
export function beginNewDay(state) {
  if (!showsOldResult(state)) return;
  open(state, puzzleForNewDay(state));
  restartOldGame(state);
}

/**
 * Opens a puzzle that the player wants to play. A game that they lost there on an earlier day would
 * only be in the way.
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
export function openToPlay(state, puzzle) {
  open(state, puzzle);
  if (!isSuccess(state.game)) restartOldGame(state);
}

/**
 * Restarts the game on show if it ended on an earlier day. Undo brings it back.
 * @param {GameState} state
 */
export function restartOldGame(state) {
  if (!showsOldResult(state)) return;
  const announcement = t("Restarted. Undo brings the last game back.");
  change(state, { game: state.game.restart(), announcement }, { offer: state.offer });
}

/** @param {GameState} state */
function showsOldResult(state) {
  // A notice, such as that of a damaged save, must not be taken away unread.
  const { game: { time }, answer } = state;
  return ["won", "lost"].includes(screenOf(state)) && !answer && time !== undefined &&
    localDayAt(time) < today();
}

/** @param {GameState} state */
function puzzleForNewDay(state) {
  const { ownGame: game, set, library } = state;
  const { puzzle } = game;
  const inSet = set && (set.isSolved(puzzle) ? set.unsolvedAfter(puzzle) : puzzle);
  if (inSet) return inSet;
  if (!state.isTodaySolved && (puzzle.origin.date || playsTheDaily(state))) {
    return library.dailyOn(today());
  }
  const isWorthAnotherTry = puzzle.id === CLASSIC || !isSuccess(game);
  return isWorthAnotherTry ? puzzle.origin : puzzleAfter(state, puzzle) ?? puzzle.origin;
}

/**
 * Keeps up with what happens while the player is away: time passes, and other tabs are played in.
 * @param {GameState} state
 */
export function watchTab(state) {
  setInterval(() => state.update({}), MINUTE_MS); // a page may be left open overnight
  document.addEventListener("visibilitychange", () => {
    keepTime(state);
    syncWithOtherTabs(state);
    state.update({});
    // A player who comes back to the tab on a later day is treated like one who opens the game then.
    if (!document.hidden && !wasHereToday() && !hasLinkToFollow()) beginNewDay(state);
  });
  for (const type of ["pagehide", "leave-page"]) addEventListener(type, () => keepTime(state));
  addEventListener("storage", () => {
    state.store.storage.retry(); // the player may have made room there
    syncWithOtherTabs(state);
  });
  // A tab that the browser has frozen misses storage events, so it catches up when it is shown.
  addEventListener("pageshow", () => syncWithOtherTabs(state));
  // If two tabs have different puzzles open, this makes a reload come back to this tab's puzzle.
  addEventListener("pagehide", () => {
    const { isOpen, store: { settings }, ownGame: { puzzle: { id } }, set, lostGame } = state;
    const [stored, secondChance] = [settings.read(), lostGame ? true : undefined];
    if (isOpen && (stored.puzzle !== id || stored.secondChance !== secondChance)) {
      settings.choose({ puzzle: id, set: set?.id, secondChance });
    }
  });
}
