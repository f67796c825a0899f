// Keeps a link to the open puzzle in the address bar, so that it can be copied from there. The
// history's state marks such an address as the page's own, and a reload then does not follow it.

import { writeLink } from "../core/link.js";
import { orNull } from "../core/or-null.js";
import { state } from "./state.js";

/**
 * The id of the puzzle that was opened while the address held a link that the player came with.
 * @type {string | undefined}
 */
let openedByLink;

export const hasLinkToFollow = () => Boolean(location.hash) && !history.state?.isOwn;

export function linkToOpenPuzzle() {
  const hash = `#${writeLink(state.game.puzzle, [])}`;
  openedByLink = undefined;
  if (location.hash === hash && history.state?.isOwn) return;
  // Safari throws if the address is changed too often.
  orNull(() => history.replaceState({ ...history.state, isOwn: true }, "", hash));
}

/** A link that could not be opened or saved stays in the address, until another puzzle is opened. */
export function updateAddress() {
  const { id } = state.game.puzzle;
  if (!hasLinkToFollow() || (openedByLink ??= id) !== id) linkToOpenPuzzle();
}
