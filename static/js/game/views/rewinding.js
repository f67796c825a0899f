// The view of a second chance while its pegs are being put back.

import { listed, t } from "../../ui/i18n.js";
import { pegCountOf } from "./common.js";
import { playingView, returnedHoles } from "./playing.js";

/**
 * Only the board and its count differ from the game that is about to begin.
 * @param {import("../state.js").GameState} state
 * @returns {import("../screens.js").GameView}
 */
export function rewindingView(state) {
  const game = /** @type {import("../../core/game.js").Game} */ (state.rewind);
  const view = playingView(state);
  const message = { text: t("The pegs jump backwards, to a position that can be won.") };
  return {
    ...view,
    game,
    isLocked: true,
    status: "blocked",
    headline: { ...view.headline, ...pegCountOf(game) },
    message,
    outcome: message,
    marks: { guides: view.marks.guides, returned: returnedHoles(game), movable: [], taken: 0 },
  };
}

/**
 * Tells a screen reader where the pegs have come to.
 * @param {import("../../core/position.js").Position} position
 */
export const canWinFromText = ({ board, pegs }) =>
  t("You can win from the pegs on {holes}.", {
    holes: listed(board.holes.filter((hole) => pegs.has(hole))),
  });
