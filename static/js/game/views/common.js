// What several views of the game have in common.

import { marksOfReason } from "../../core/reason.js";

/** @import { Marks } from "../../board/marks.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Message } from "../../ui/message.js" */
/** @import { GameState } from "../state.js" */

/**
 * A view's own message gives way to whatever the player has just been told.
 * @param {GameState} state
 * @param {Message} own
 */
export const latestMessage = ({ play, answer }, own) => play.remark ?? answer ?? own;

/**
 * Whether the board is a triangle, and the player has yet to win on one.
 * @param {GameState} state
 * @param {Game} game
 */
export const isNewToSlants = ({ settings }, { start }) =>
  start.board.lattice === "triangular" && !settings.told.includes("slants");

/**
 * The marks of a plan's current package, and the lines that pegs jump along where they are needed.
 * @param {GameState} state
 * @param {Game} game
 * @param {import("../../core/plan.js").Plan | null} plan
 * @returns {Marks}
 */
export function guidingMarks(state, game, plan) {
  const { block, helper } = plan?.packageAt(game.position) ?? {};
  // Only its lines tell a board with diagonal jumps from one without.
  const guides = game.start.board.lattice === "diagonal" || isNewToSlants(state, game);
  return { block, helper: helper ?? [], guides };
}

/**
 * All that the coach has marked in the player's own game.
 * @param {GameState} state
 * @returns {Marks}
 */
export function coachMarks(state) {
  const { game, plan, hint, mistake, reason, slip } = state;
  return {
    ...guidingMarks(state, game, plan),
    hint,
    mistake,
    ...marksOfReason(reason),
    ...slip?.marks,
  };
}

/**
 * Undo, and the offer of the game that Restart replaced.
 * @param {Game} game
 * @returns {import("../../ui/buttons.js").Buttons}
 */
export function undoButtons(game) {
  // Restarting a game that had ended is seldom a slip, so that is left to Undo while it can.
  const isOffered = game.canBringBack && !(game.canUndo && game.bringBack().hasEnded);
  return { "undo": { disabled: !game.canUndo }, "bring-back": isOffered && {} };
}
