// Says which state the game's screen is in. Each state has one view, and both what is drawn and what
// is spoken come from that.

import { isSuccess, statusMessage } from "./status-messages.js";
import { lostView, wonView } from "./views/ended.js";
import { coachedView, coloursView, playingView, unwinnableView } from "./views/playing.js";
import { watchingView } from "./views/watching.js";

/** @import { GameState } from "./state.js" */
/** @typedef {import("../play/view.js").View & {score: import("./views/score.js").Score}} GameView */

/** @param {GameState} state */
export function screenOf({ game, watching, reason, comment, slip }) {
  if (watching) return "watching";
  if (game.hasEnded) return isSuccess(game) ? "won" : "lost";
  if (reason?.messageAt) return "colours";
  if (comment || slip) return "coached";
  return statusMessage(game) ? "unwinnable" : "playing";
}

/** @type {Record<ReturnType<typeof screenOf>, (state: GameState) => GameView>} */
const VIEWS = {
  watching: watchingView,
  won: wonView,
  lost: lostView,
  colours: coloursView,
  coached: coachedView,
  unwinnable: unwinnableView,
  playing: playingView,
};

/** @param {GameState} state */
export const viewOf = (state) => VIEWS[screenOf(state)](state);
