// Opens what the page's address asks for: a link to a game or a set, or else the player's last game.

import { isSetLink } from "../core/set-link.js";
import { RequestError } from "../client/server-client.js";
import { wasBackCaught } from "../ui/back-button.js";
import { hasLinkToFollow, linkToOpenPuzzle, updateAddress, wasHereToday } from "./address.js";
import { openGameLink, openSetLink } from "./open-link.js";
import { beginNewDay, resume } from "./resume.js";

/** @import { GameState } from "./state.js" */

/** @param {GameState} state */
export function openFirstGame(state) {
  if (hasLinkToFollow()) return followLink(state);
  const isNewVisit = !wasHereToday();
  returnToHistory(state);
  resume(state);
  if (isNewVisit) beginNewDay(state);
}

/**
 * Runs when the player changes the address, or goes Back or Forward.
 * @param {GameState} state
 */
export function followAddress(state) {
  if (hasLinkToFollow()) return followLink(state);
  // Closing a dialog with Back restores the address from when a dialog was first opened.
  if (!wasBackCaught() && returnToHistory(state)) resume(state);
  else updateAddress(state);
}

/**
 * If another puzzle was open at this place in the history, this makes it the one to resume, and
 * returns true.
 * @param {GameState} state
 */
function returnToHistory({ store: { settings, saves }, isOpen, ownGame }) {
  const { puzzle, set } = history.state ?? {};
  const current = isOpen ? ownGame.puzzle.id : settings.read().puzzle;
  const isAnother = puzzle && puzzle !== current && saves.text(puzzle) !== null;
  if (isAnother) settings.choose({ puzzle, set, secondChance: undefined });
  return isAnother;
}

/**
 * If the link that the page was opened with fails, the player's own game is opened instead.
 * @param {GameState} state
 */
async function followLink(state) {
  const link = location.hash.slice(1);
  try {
    await (isSetLink(link) ? openSetLink : openGameLink)(state, link);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (state.isOpen) state.play.sayBriefly(error.message);
    else resume(state, error.message);
    // Any link but a damaged one stays in the address, because a later release may open it.
    if (error.code === "damaged") linkToOpenPuzzle(state);
  }
}
