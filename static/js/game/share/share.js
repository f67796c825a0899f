// The dialog that shares a game as a link or as text.

import { writeLink } from "../../core/link.js";
import { ROOT } from "../../client/server-client.js";
import { picture } from "../../board/view.js";
import { copy } from "../../ui/clipboard.js";
import { showDialog } from "../../ui/dialogs.js";
import { find } from "../../ui/dom.js";
import { writeGame, writePicture } from "../../ui/game-to-text.js";
import { tn } from "../../ui/i18n.js";
import { localWarning } from "../../ui/local-warning.js";

/** @import { GameState } from "../state.js" */

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement | HTMLTextAreaElement} */ (find(`#${id}`));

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

/** @param {string} id */
export const copyField = (id) => copy(field(id), find("#share-status"));
