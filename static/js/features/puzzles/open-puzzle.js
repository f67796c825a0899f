// The actions that lead on from a puzzle: to the next one, or to a daily one.

import { daysAfter, today } from "../../core/dates.js";
import { CLASSIC, Puzzle } from "../../core/puzzle.js";
import { ask } from "../../client/ask.js";
import { RequestError } from "../../client/server-client.js";
import { startFrom } from "../../ui/boards.js";
import { closeDialog } from "../../ui/dialogs.js";
import { t } from "../../ui/i18n.js";
import { open } from "../../game/game-actions.js";

/** @import { GameState } from "../../game/state.js" */

/**
 * Fetches a day's puzzle. If neither the server nor the offline solver can give it, it is taken
 * from the player's save of that day, if there is one.
 * @param {GameState} state
 * @param {string} date
 * @param {AbortSignal} [signal]
 */
export async function dailyOf(state, date, signal) {
  try {
    return Puzzle.daily(date, startFrom((await ask("daily", { query: { date }, signal })).game));
  } catch (error) {
    const saved = state.store.saves.entry(Puzzle.idOfDaily(date)).read().value;
    if (saved && error instanceof RequestError) return saved.puzzle;
    throw error;
  }
}

/** @param {GameState} state */
export const openDaily = async (state, date = today()) => goTo(state, await dailyOf(state, date));

/** @param {GameState} state */
export const openYesterday = (state) => openDaily(state, daysAfter(today(), -1));

/** @param {GameState} state */
export async function openNext(state) {
  const { game: { puzzle }, library, store: { records }, boardFilter } = state;
  const isTodayLeft = puzzle.origin.date && !records.read(Puzzle.idOfDaily(today())).solved;
  if (isTodayLeft && puzzle.origin.date !== today()) return await openDaily(state);
  const next = library &&
    puzzleAfter(library, puzzle, (id) => records.read(id).solved, boardFilter);
  if (next) goTo(state, next);
  else state.play.sayBriefly(t("You have solved the whole library!"));
}

/**
 * The next unsolved puzzle in a puzzle's collection, wrapping round at the end. If there is none,
 * it is the first unsolved puzzle of the whole library.
 * @param {import("../../core/library.js").Library} library
 * @param {Puzzle} puzzle
 * @param {(id: string) => boolean} isSolved
 * @param {string} [boardId] a board whose puzzles come before all others
 */
function puzzleAfter(library, puzzle, isSolved, boardId) {
  // The classic game is listed in a collection too, but players come to it directly. After it, they
  // should go on from the easiest puzzle, not from the hard ones that follow it.
  const here = puzzle.origin.id === CLASSIC ? undefined : library.listingOf(puzzle);
  const [own, n] = [here?.collection.listings ?? [], here?.index ?? 0];
  const inOrder = [...own.slice(n + 1), ...own.slice(0, n), ...library.listings];
  return [...inOrder.filter((listing) => listing.boardId === boardId), ...inOrder]
    .find((listing) => listing !== here && !isSolved(listing.puzzleId))?.puzzle;
}

/**
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
function goTo(state, puzzle) {
  closeDialog();
  open(state, puzzle);
}
