// The dialogs that share a game as a link or as text, and the opening of a link in the page's
// address.

import { writeLink } from "../../core/link.js";
import { isSetLink } from "../../core/set-link.js";
import { RequestError, ROOT } from "../../client/server-client.js";
import { picture } from "../../board/view.js";
import { copy } from "../../ui/clipboard.js";
import { showDialog } from "../../ui/dialogs.js";
import { find } from "../../ui/dom.js";
import { writeGame, writePicture } from "../../ui/game-to-text.js";
import { tn } from "../../ui/i18n.js";
import { hasLinkToFollow, linkToOpenPuzzle } from "../address.js";
import { loadFeature } from "../load-parts.js";
import { localWarning } from "../../ui/local-warning.js";
import { gameOfLink, identify, openReceivedGame } from "../open-link.js";

/** @import { GameState } from "../state.js" */

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement | HTMLTextAreaElement} */ (find(`#${id}`));

/** @param {GameState} state */
export async function openAddress(state) {
  if (!hasLinkToFollow()) return; // an earlier call has already opened the link
  const link = location.hash.slice(1);
  try {
    if (isSetLink(link)) {
      const { openSetLink } = await loadFeature(
        state,
        "sets",
        () => import("../../features/sets/sets.js"),
      );
      await openSetLink(state, link);
    } else {
      const shared = gameOfLink(link);
      await openReceivedGame(state, await identify(shared), shared.jumps);
    }
  } catch (error) {
    // A damaged link is removed from the address. After any other failure the link stays, because a
    // reload may still open it.
    if (error instanceof RequestError && error.code === "damaged") linkToOpenPuzzle(state);
    throw error;
  }
  // The link gives way to that of the open puzzle, so that a reload goes on from the save. If what
  // it holds could not be stored, the link stays, because it is the only copy.
  if (state.saveStatus === "saved") linkToOpenPuzzle(state);
}

/** @param {GameState} state */
export function shareGame(state) {
  const { game } = state;
  const { puzzle, playedJumps, played, start, position, goal } = game;
  field("puzzle-link").value = `${ROOT}#${writeLink(puzzle, [])}`;
  field("game-link").value = `${ROOT}#${writeLink(puzzle, playedJumps)}`;
  field("game-text").value = writeGame(game);
  field("picture-text").value = writePicture(game);
  find("#puzzle-offer .thumbnail").replaceChildren(picture(start, { target: goal.holes }));
  find("#game-offer .thumbnail").replaceChildren(picture(position, { target: goal.holes }));
  find("#game-offer small").textContent = tn(
    "It opens after your jump.",
    "It opens after your {n} jumps.",
    { n: played },
  );
  find("#game-offer").hidden = !played; // without jumps, its link is the same as the puzzle's
  find("#puzzle-offer .button").classList.toggle("accent", !played);
  find("#share-status").textContent = localWarning();
  showDialog("share");
}

for (const copyButton of document.querySelectorAll("[data-copy]")) {
  const status =
    /** @type {HTMLElement} */ (copyButton.closest("dialog")?.querySelector(".status"));
  copyButton.addEventListener(
    "click",
    () => copy(field(copyButton.getAttribute("data-copy") ?? ""), status),
  );
}
