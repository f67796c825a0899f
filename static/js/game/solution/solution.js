// The Solution: the line that is easiest to follow, or the one with the fewest moves. Either begins
// where the player's game stands or, if that is over, at its start.

import { Game } from "../../core/game.js";
import { jumpFrom, verdictOn } from "../../core/help.js";
import { consult, shortestWin } from "../../client/coach-client.js";
import { sentences, t } from "../../ui/i18n.js";
import { lineTitle, shortestTitle } from "../../ui/outlook-texts.js";
import { ignoreRequestError } from "../../ui/request-errors.js";
import { askCoach } from "../coach-actions.js";
import { currentOutlookMessage } from "../commentary.js";
import { watch } from "./playback.js";

/** @import { GameState } from "../state.js" */

/** @param {Game} game */
const toSolve = (game) => game.isOver ? game.seek(0) : game;

/**
 * @param {Game} game
 * @param {string[]} jumps
 */
const continuedBy = ({ puzzle, playedJumps, played }, jumps) =>
  new Game(puzzle, { jumps: [...playedJumps, ...jumps], played });

/**
 * A player who has won already knows an easy line, so they are shown par first if it can be had.
 * @param {GameState} state
 */
export const showSolution = (state) =>
  askCoach(state, async (own, signal) => {
    const wantsPar = own.isWon && state.library.parOf(own.puzzle);
    const shown = wantsPar &&
      await watchFewest(state, toSolve(own), signal).catch(ignoreRequestError);
    signal.throwIfAborted();
    return shown || watchEasiest(state, toSolve(own), signal);
  });

/**
 * @param {GameState} state
 * @param {Game} [from] an earlier moment of the game, for the review
 */
export const showEasiest = (state, from) =>
  askCoach(state, (own, signal) => watchEasiest(state, from ?? toSolve(own), signal));

/** @param {GameState} state */
export const showFewestMoves = (state) =>
  askCoach(state, (own, signal) => watchFewest(state, toSolve(own), signal));

/**
 * @param {GameState} state
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function watchEasiest(state, game, signal) {
  if (game.isOver) {
    state.say({ text: t("No peg can jump in this position.") });
    return null;
  }
  const advice = await consult("solution", game, signal);
  const [{ plan }, isWinnable] = [advice, game.goal.isInReach(advice)];
  // With an exact goal, a line that misses the goal is not worth watching.
  if (game.goal.exactly && !isWinnable) {
    state.say(currentOutlookMessage(state, advice), { watching: null, isJudged: true });
    return verdictOn(game.position);
  }
  const line = isWinnable && !state.review ? "easiest" : null;
  watch(state, continuedBy(game, plan.jumps), lineTitle(game.goal, advice), { plan, line });
  return jumpFrom(game.position);
}

/**
 * @param {GameState} state
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function watchFewest(state, game, signal) {
  const shortest = await shortestWin(game, signal);
  const solution = continuedBy(game, shortest.jumps);
  const [last] = solution.seek(Infinity).position.pegs;
  const title = sentences(
    shortestTitle(shortest),
    game.played
      ? t("That is counted from here.")
      : !game.goal.exactly && t("It ends on {hole}.", { hole: last }),
  );
  watch(state, solution, title, { line: "fewest" });
  return jumpFrom(game.position);
}
