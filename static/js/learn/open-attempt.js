// Puts an attempt at a step on the board.

import { change } from "../game/game-actions.js";
import { state } from "../game/state.js";
import { introduction } from "./lesson-messages.js";

/** @import { LessonStore } from "./unfinished-games.js" */

/**
 * @param {import("../core/attempt.js").Attempt} attempt
 * @param {"playing" | "looking"} mode
 * @param {string[]} [jumps]
 */
export function openAttempt(attempt, mode, jumps) {
  const game = /** @type {LessonStore} */ (state.store).withUnfinished(attempt.game(jumps));
  const stateChanges = { attempt, mode: { name: mode } };
  change(game, { announcement: introduction(attempt, game), stateChanges });
}
