// Says which state the game's screen is in. Each state has one view, and both what is drawn and what
// is spoken come from that.

import { isSuccess } from "../library/aim.js";
import { isNewToSlants } from "./views/common.js";
import { lostView } from "./views/lost.js";
import { playingView, rewindingView } from "./views/playing.js";
import { reviewView } from "./views/review.js";
import { watchingView } from "./views/watching.js";
import { wonView } from "./views/won.js";

/** @import { GameState } from "./state.js" */
/**
 * What the game's screen shows besides its board, its message and its buttons.
 * @typedef {object} Panel
 * @property {import("./render/headline.js").Headline} headline
 * @property {import("./render/game-screen.js").Progress} [progress]
 * @property {import("./render/timeline.js").Timeline} [timeline]
 * @property {import("./render/move-list.js").Item[]} [list]
 */
/** @typedef {import("../play/view.js").View & Panel} GameView */

/** @param {GameState} state */
export function screenOf({ game, watching, review, rewind }) {
  if (watching) return "watching";
  if (review) return "review";
  if (rewind?.played) return "rewinding";
  if (game.hasEnded) return isSuccess(game) ? "won" : "lost";
  return "playing";
}

/** @type {Record<ReturnType<typeof screenOf>, (state: GameState) => GameView>} */
const VIEWS = {
  watching: watchingView,
  review: reviewView,
  rewinding: rewindingView,
  won: wonView,
  lost: lostView,
  playing: playingView,
};

/**
 * On every screen, the view's own message gives way to whatever the player has just been told.
 * @param {GameState} state
 * @returns {GameView}
 */
export function viewOf(state) {
  const view = VIEWS[screenOf(state)](state);
  // Only its lines tell a board with diagonal jumps from one without.
  const guides = state.game.start.board.lattice === "diagonal" || isNewToSlants(state);
  return {
    ...view,
    message: state.play.remark ?? state.answer ?? view.message,
    marks: { guides, ...view.isLocked && { movable: [] }, ...view.marks },
  };
}
