// The player's sets as the page shows them.

import { isTooLong, MAX_TITLE } from "../core/set-link.js";
import { t } from "../ui/i18n.js";
import { askAboutStarts } from "./aim.js";

/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { PuzzleSet } from "../core/set-link.js" */
/** @import { GameState } from "../game/state.js" */

const BLANK = /^[ \p{Default_Ignorable_Code_Point}]*$/u;

/**
 * Reads a set. A puzzle that is also in the library is replaced by the library's, so that it has
 * the same title and record in both places.
 * @param {GameState} state
 * @param {string} id
 * @returns {PuzzleSet | null}
 */
export function readSet(state, id) {
  const set = state.store.sets.read(id);
  return set && { ...set, puzzles: set.puzzles.map((one) => state.library?.recognise(one) ?? one) };
}

/**
 * Finds out whether the player's best is perfect, in each puzzle that they have not won.
 * @param {GameState} state
 * @param {string} id
 */
export function askAboutLostGames(state, id) {
  const { records } = state.store;
  const lost = readSet(state, id)?.puzzles.filter(({ id }) =>
    records.read(id).pegs && !records.read(id).solved
  );
  return askAboutStarts(state, lost?.filter(({ goal }) => !goal.exactly) ?? []);
}

/**
 * @param {Puzzle[]} puzzles
 * @param {Puzzle} puzzle
 */
export const indexIn = (puzzles, { key }) => puzzles.findIndex((other) => other.key === key);

/**
 * A title as it was typed, made tidy, and why it cannot be used if it cannot.
 * @param {string} typed
 */
export function readTitle(typed) {
  // Half of a surrogate pair is no character, and could not be written into a link.
  const tidy = typed.replace(/\p{Cs}/gu, "").normalize().replace(/[\s\p{Cc}]+/gu, " ").trim();
  const title = BLANK.test(tidy) ? "" : tidy;
  return {
    title,
    fault: isTooLong(title) &&
      t("That title is too long: it can have {n} characters.", { n: MAX_TITLE }),
  };
}

/**
 * A warning, if a set is only in this page's memory.
 * @param {GameState} state
 * @param {string} id
 */
export const unsavedText = (state, id) =>
  state.store.sets.entry(id).saveStatus !== "saved" &&
  t("The set is not being saved: storage is blocked or full. Its link will keep it.");
