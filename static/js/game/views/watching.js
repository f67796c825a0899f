// The view of a game that is played back, such as a solution.

import { isSuccess } from "../status-messages.js";
import { guidingMarks } from "./common.js";
import { scoreWhileWatching } from "./score.js";

/** @import { GameState, Watching } from "../state.js" */

/**
 * @param {GameState} state
 * @returns {import("../screens.js").GameView}
 */
export function watchingView(state) {
  const watching = /** @type {Watching} */ (state.watching);
  const { game, plan, text } = watching;
  const pegs = [...game.position.pegs];
  return {
    game,
    isLocked: true,
    message: state.play.remark ?? { text, tone: "good" },
    marks: {
      ...guidingMarks(state, game, plan),
      hint: game.jumps[game.played],
      winner: isSuccess(game) ? pegs : [],
      stranded: game.status === "blocked" ? pegs : [],
    },
    score: scoreWhileWatching(state, watching),
    buttons: {}, // it has controls of its own
  };
}
