// Keeps a link to the open puzzle in the address bar, so that it can be copied from there. The
// history's state says what was open at such an address, so a reload or Back need not follow it.

import { today } from "../core/dates.js";
import { writeLink } from "../core/link.js";
import { orNull } from "../core/or-null.js";

/** @import { GameState } from "./state.js" */

/**
 * The id of the puzzle that was opened while the address held a link that the player came with.
 * @type {string | undefined}
 */
let openedByLink;

/** Whether the link in the address is the only copy of a set, because the set could not be stored. */
let isOnlyCopy = () => false;

/**
 * Keeps the link in the address while its set is unsaved, even if other puzzles are opened.
 * @param {() => boolean} isUnsaved
 */
export function keepLinkWhile(isUnsaved) {
  isOnlyCopy = isUnsaved;
}

export const hasLinkToFollow = () => Boolean(location.hash) && !history.state?.puzzle;

/** Whether the player has been at this place in the history today. */
export const wasHereToday = () => history.state?.day === today();

/** @param {GameState} state */
export function linkToOpenPuzzle(state) {
  const [{ puzzle }, set] = [state.ownGame, state.set?.id];
  if (hasLinkToFollow() && isOnlyCopy()) return;
  openedByLink = undefined;
  const opened = { ...history.state, puzzle: puzzle.id, set, day: today() };
  if (JSON.stringify(opened) === JSON.stringify(history.state)) return;
  // Safari throws if the address is changed too often.
  orNull(() => history.replaceState(opened, "", `#${writeLink(puzzle, [])}`));
}

/**
 * A link that could not be opened or saved stays in the address until another puzzle is opened.
 * @param {GameState} state
 */
export function updateAddress(state) {
  const { id } = state.ownGame.puzzle;
  if (!hasLinkToFollow() || (openedByLink ??= id) !== id) linkToOpenPuzzle(state);
}
