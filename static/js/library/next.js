// Decides which puzzle comes after the open one, so that Next can name it.

import { daysAfter } from "../core/dates.js";
import { CLASSIC, Puzzle } from "../core/puzzle.js";

/** @import { GameState } from "../game/state.js" */

/**
 * A daily puzzle is given by its date, because it has yet to be fetched. The result has neither
 * field if all is solved, or if the library has not been loaded.
 * @param {GameState} state
 * @returns {{date?: string, puzzle?: Puzzle}}
 */
export function whatComesNext({ game: { puzzle }, library, store: { records }, boardFilter, day }) {
  const [{ date }, { today }] = [puzzle.origin, day];
  if (date === today && records.canYesterdaySaveStreak()) return { date: daysAfter(today, -1) };
  if (date && date !== today && !records.read(Puzzle.idOfDaily(today)).solved) {
    return { date: today };
  }
  if (!library) return {};
  return { puzzle: puzzleAfter(library, puzzle, (id) => records.read(id).solved, boardFilter) };
}

/**
 * The next unsolved puzzle in a puzzle's collection, wrapping round at the end. If there is none,
 * it is the first unsolved puzzle of the whole library.
 * @param {import("../core/library.js").Library} library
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
