// The addresses by which one page has Play open a puzzle, and the reading of a link.

import { readLink, writeLink } from "../core/link.js";
import { MAX_PUZZLES, MAX_TITLE, readSetLink } from "../core/set-link.js";
import { RequestError, ROOT } from "../client/server-client.js";
import { boards } from "../ui/boards.js";
import { t } from "../ui/i18n.js";

/**
 * What may follow a link after "&", when the link comes from one of the game's own pages.
 * @typedef {object} LinkOptions
 * @property {string} [puzzle] the id of the puzzle to play, because several may have the same start
 * @property {string} [game] likewise, for a saved game that is to open just as it was left
 * @property {string} [set] the id of the set to go on with
 * @property {"play"} [solver] the puzzle was set up in the Solver
 * @property {string} [back] for a walkthrough in the Solver, the jumps to take back first
 * @property {string} [step] and how many of its steps are done
 */

/**
 * The address at which Play opens a puzzle.
 * @param {import("../core/puzzle.js").Puzzle} puzzle
 * @param {LinkOptions} [options]
 */
export const addressOf = (puzzle, options = { puzzle: puzzle.id }) =>
  `${ROOT}#${writeLink(puzzle, [])}&${new URLSearchParams(options)}`;

/**
 * @param {string} fragment what follows the "#" of an address
 * @returns {LinkOptions}
 */
export const optionsIn = (fragment) => Object.fromEntries(new URLSearchParams(fragment));

/** @param {string} id */
export const pathOfSet = (id) => `puzzles#set/${id}`;

/**
 * The error that says why a link cannot be read.
 * @param {"damaged" | "newer" | "too large"} code
 */
export function linkError(code) {
  const texts = {
    "damaged": t("This link is damaged or cut short. Your own game is unchanged."),
    "newer": t("This link is from a newer version. Your own game is unchanged."),
    "too large": t(
      "This set is too large: the limits are {puzzles} puzzles, and a title of {characters} characters. Your own game is unchanged.",
      { puzzles: MAX_PUZZLES, characters: MAX_TITLE },
    ),
  };
  return new RequestError({ code, message: texts[code] });
}

/** @param {string} link */
export function gameOfLink(link) {
  const read = readLink(boards, link);
  if (typeof read === "string") throw linkError(read);
  return read;
}

/** @param {string} link */
export function setOfLink(link) {
  const read = readSetLink(boards, link);
  if (typeof read === "string") throw linkError(read);
  return read;
}
