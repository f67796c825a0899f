// Finds where a step's game has gone wrong: the jump that lost it, and the slip from its plan.

/** @import { Attempt } from "../core/attempt.js" */
/** @import { Game } from "../core/game.js" */
/** @import { StepState } from "./step-state.js" */

/**
 * The number, counted from 1, of the played jump that is proved to have lost the game. It is 0 if
 * there is none.
 * @param {Pick<StepState, "game" | "outlooks">} state
 */
export function losingJump({ game: { goal, played }, outlooks }) {
  const first = goal.firstLostIn(outlooks);
  return first > 0 && first <= played ? first : 0;
}

/**
 * The slip in a game. Where the player is free to find their own way, a jump that merely goes
 * another way counts only if it lost the game.
 * @param {StepState} state
 * @param {Game} [game] the player's game, at any of its positions
 */
export function slipOf(state, game = state.game) {
  const slip = state.attempt.slip(game);
  const isAllowed = state.attempt.step.free && slip?.kind === "stray";
  return isAllowed && losingJump({ game, outlooks: state.outlooks }) !== slip.number ? null : slip;
}

/**
 * Whether a step is only one package, as in the lessons that come before any plan.
 * @param {Attempt} attempt
 */
export const isOnePackage = ({ step: { packages, solution } }) =>
  packages[0]?.count === solution.length;

/**
 * The slip that the board shows: the jump that was just played, or the one that was just taken
 * back. Once the player has asked for help there, the help is shown instead.
 * @param {StepState} state
 */
export function slipOnShow(state) {
  const { game, answer } = state;
  const slip = slipOf(state) ?? slipOf(state, game.seek(game.played + 1));
  return slip && slip.number >= game.played && !answer ? slip : null;
}
