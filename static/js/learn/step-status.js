// Says how a step's game has ended. A lesson needs fewer words for that than a game does.

import { t } from "../ui/i18n.js";

/**
 * The message about a step's game that is over. It is null while the game goes on.
 * @param {import("../core/game.js").Game} game
 * @returns {import("../ui/message.js").Message | null}
 */
export function stepStatus({ hasEnded, isWon, goal, position: { pegs } }) {
  if (!hasEnded) return null;
  if (isWon) return { text: t("Well done!"), tone: "won" };
  if (pegs.size > goal.pegs) return { text: t("No jump is left.") };
  if (goal.pegs > 1) return { text: t("That is not the goal.") };
  const ends = { at: [...pegs][0], hole: goal.holes[0] };
  return { text: t("One peg is left, but on {at}, not {hole}.", ends) };
}
