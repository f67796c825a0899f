// Opens what the page's address asks for: a link to a game or a set, or else the player's last game.

import { wasBackCaught } from "../ui/back-button.js";
import { ignoreRequestError, onRequestError } from "../ui/request-errors.js";
import { hasLinkToFollow, updateAddress } from "./address.js";
import { loadFeature } from "./load-parts.js";
import { resume } from "./resume.js";
import { featureActions } from "../features/actions.js";

/** @import { GameState } from "./state.js" */

/** @param {GameState} state */
export async function openFirstGame(state) {
  if (location.hash === "#progress") {
    history.replaceState(null, "", location.pathname + location.search);
    await resumeWithSet(state);
    featureActions(state).progress?.("");
  } else if (hasLinkToFollow()) await followLink(state);
  else await resumeWithSet(state);
}

/**
 * Runs when the player changes the address, or goes Back or Forward.
 * @param {GameState} state
 */
export function followAddress(state) {
  if (hasLinkToFollow()) return followLink(state);
  const { puzzle, set } = history.state ?? {};
  // Closing a dialog with Back restores the address from when a dialog was first opened.
  if (!puzzle || puzzle === state.ownGame.puzzle.id || wasBackCaught()) return updateAddress(state);
  state.store.settings.choose({ puzzle, set });
  resumeWithSet(state);
}

/**
 * If the link that the page was opened with fails, the player's own game is opened instead.
 * @param {GameState} state
 */
const followLink = (state) =>
  loadFeature(state, "share", () => import("./share/share.js"))
    .then(({ openAddress }) => openAddress(state))
    .catch(
      onRequestError((why) =>
        state.isOpen ? state.play.sayBriefly(why) : resumeWithSet(state, why)
      ),
    );

/**
 * @param {GameState} state
 * @param {string} [notice]
 */
async function resumeWithSet(state, notice) {
  const id = state.store.settings.read().set;
  if (id) {
    await loadFeature(state, "sets", () => import("../features/sets/sets.js"))
      .then(({ enterSet }) => enterSet(state, id), ignoreRequestError);
  }
  await resume(state, notice);
}
