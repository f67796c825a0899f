// The words in which a lesson differs from a game: how a step has ended, and what is saved.

import { t } from "../ui/i18n.js";
import { saveStatusText } from "../game/status-messages.js";

/**
 * The message about a step's game that is over. It is null while the game goes on.
 * @param {import("../core/game.js").Game} game
 * @returns {import("../game/state.js").Message | null}
 */
export function stepStatus({ hasEnded, isWon, goal, position: { pegs } }) {
  if (!hasEnded) return null;
  if (isWon) return { text: t("Well done!"), tone: "won" };
  if (pegs.size > goal.pegs) return { text: t("No jump is left.") };
  if (goal.pegs > 1) return { text: t("That is not the goal.") };
  const ends = { at: [...pegs][0], hole: goal.holes[0] };
  return { text: t("One peg is left, but on {at}, not {hole}.", ends) };
}

/** @type {typeof saveStatusText} */
export function progressText(saveStatus) {
  if (saveStatus === "saved") return t("Your progress is saved only in this browser.");
  return saveStatus === "unsaved"
    ? t("Your progress is not being saved: storage is blocked or full.")
    : saveStatusText(saveStatus);
}
