// Decides what a player should play next.

import { daysAfter, today } from "../core/dates.js";
import { Puzzle } from "../core/puzzle.js";

/** @import { Listing } from "../core/library.js" */
/** @import { Context } from "./context.js" */

/** Whoever has ended a daily puzzle of one of this many last days is a player of the daily. */
const DAYS_OF_A_HABIT = 7;

/**
 * What Next leads to after a puzzle. It is undefined once the whole library is solved.
 * @param {Context} state
 * @param {Puzzle} puzzle
 */
export function puzzleAfter(state, puzzle) {
  const [{ library, store: { records } }, { date }] = [state, puzzle.origin];
  if (date === today() && records.canYesterdaySaveStreak()) {
    return library.dailyOn(daysAfter(date, -1));
  }
  if (date && date !== today() && !records.read(Puzzle.idOfDaily(today())).solved) {
    return library.dailyOn(today());
  }
  const here = listingToGoOnFrom(state, puzzle);
  const next = here && firstUnsolved(state, listingsAfter(here)) || nextRung(state) ||
    firstUnsolved(state, library.listings);
  return next?.puzzle;
}

/**
 * The listing after which Next goes on: the puzzle's own, or that of its mirror image. A full board with
 * no goal gets none, even if it is a rung. The player may have picked it under Boards, and would then be
 * sent far up the ladder.
 * @param {Context} state
 * @param {Puzzle} puzzle
 */
export function listingToGoOnFrom({ library }, puzzle) {
  const isPlainStart = puzzle.start.isFullBoard && !puzzle.goal.exactly;
  return isPlainStart ? undefined : library.twinOf(puzzle);
}

/**
 * The rung that is open, or else the first unsolved one after the one that was solved last.
 * @param {Context} state
 */
export function nextRung(state) {
  const [{ records, settings }, { listings }] = [state.store, state.library.collection("ladder")];
  const { puzzle: openId } = settings.read();
  let [latest, latestDay] = [/** @type {Listing | undefined} */ (undefined), ""];
  for (const rung of listings) {
    const { solved, day = "" } = records.read(rung.puzzleId);
    // A full board is opened for its own sake, and says nothing of the player's place on the ladder.
    if (!rung.puzzleId.startsWith("custom:")) continue;
    if (!solved && rung.puzzleId === openId && onChosenBoard(state, [rung]).length) return rung;
    if (solved && day >= latestDay) [latest, latestDay] = [rung, day];
  }
  return firstUnsolved(state, latest ? listingsAfter(latest) : listings);
}

/**
 * The rest of a listing's collection, wrapping round at the end.
 * @param {Listing} listing
 */
const listingsAfter = ({ collection: { listings }, index }) => [
  ...listings.slice(index + 1),
  ...listings.slice(0, index),
];

/**
 * Those on the board that the player has chosen come before all others.
 * @param {Context} state
 * @param {Listing[]} listings
 */
const firstUnsolved = (state, listings) =>
  [...onChosenBoard(state, listings), ...listings]
    .find((listing) => !listing.isSolvedIn(state.store.records));

/**
 * The listings on the board that the ladder is narrowed to, or all of them if it is not.
 * @param {Context} state
 * @param {Listing[]} listings
 */
export function onChosenBoard({ store }, listings) {
  const { board } = store.settings.read();
  return store.boards.has(board) ? listings.filter(({ boardId }) => boardId === board) : listings;
}

/** @param {Context} state */
export const playsTheDaily = ({ store: { records } }) =>
  Array.from({ length: DAYS_OF_A_HABIT }, (_, n) => daysAfter(today(), -1 - n))
    .map((day) => records.read(Puzzle.idOfDaily(day))).some(({ solved, pegs }) => solved || pegs);

/**
 * How much of a chapter, or of a collection, is solved.
 * @param {Context} state
 * @param {import("../core/library.js").Listing[]} listings
 */
export const solvedOf = ({ store }, listings) => ({
  n: listings.filter((listing) => listing.isSolvedIn(store.records)).length,
  total: listings.length,
});
