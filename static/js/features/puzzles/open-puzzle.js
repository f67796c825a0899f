// The actions that lead on from a puzzle: to the next one, or to a daily one.

import { daysAfter, today } from "../../core/dates.js";
import { Puzzle } from "../../core/puzzle.js";
import { ask } from "../../client/ask.js";
import { RequestError } from "../../client/server-client.js";
import { startFrom } from "../../ui/boards.js";
import { closeDialog } from "../../ui/dialogs.js";
import { t } from "../../ui/i18n.js";
import { open } from "../../game/game-actions.js";
import { whatComesNext } from "../../library/next.js";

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
  const { date, puzzle } = whatComesNext(state);
  if (date) await openDaily(state, date);
  else if (puzzle) goTo(state, puzzle);
  else state.play.sayBriefly(t("You have solved the whole library!"));
}

/**
 * Opens the first rung of the ladder, which has four pegs.
 * @param {GameState} state
 */
export function openEasiest(state) {
  const ladder = state.library?.collections.find(({ id }) => id === "ladder");
  if (ladder) goTo(state, ladder.listings[0].puzzle);
}

/**
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
function goTo(state, puzzle) {
  closeDialog();
  open(state, puzzle);
}
