// The player's sets as the page shows them.

import { isTooLong, MAX_TITLE } from "../../core/set-link.js";
import { Sets } from "../../store/sets.js";
import { askAboutStarts } from "../../game/aim.js";
import { t } from "../../ui/i18n.js";
import { state } from "../../game/state.js";

/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { PuzzleSet } from "../../core/set-link.js" */

const BLANK = /^[ \p{Default_Ignorable_Code_Point}]*$/u;

export const sets = new Sets(state.store);

/**
 * Reads a set. A puzzle that is also in the library is replaced by the library's, so that it has
 * the same title and record in both places.
 * @param {string} id
 * @returns {PuzzleSet | null}
 */
export function readSet(id) {
  const set = sets.read(id);
  return set && { ...set, puzzles: set.puzzles.map((one) => state.library?.recognise(one) ?? one) };
}

/**
 * Finds out whether the player's best is perfect, in each puzzle that they have not won.
 * @param {string} id
 */
export function askAboutLostGames(id) {
  const { records } = state.store;
  const lost = readSet(id)?.puzzles.filter(({ id }) =>
    records.read(id).pegs && !records.read(id).solved
  );
  return askAboutStarts(lost?.filter(({ goal }) => !goal.exactly) ?? []);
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
 * @param {string} id
 */
export const unsavedText = (id) =>
  sets.entry(id).saveStatus !== "saved" &&
  t("The set is not being saved: storage is blocked or full. Its link will keep it.");
