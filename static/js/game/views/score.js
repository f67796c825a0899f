// Chooses the numbers or the stars that stand above the message.

import { merged } from "../../core/record.js";
import { bestOf, isScore, resultOf, starsOf } from "../../core/result.js";
import { perfectScore } from "../../client/coach-client.js";
import { t, tn } from "../../ui/i18n.js";
import { parOf } from "../puzzle-titles.js";

/** @import { Game } from "../../core/game.js" */
/** @import { GameState, Watching } from "../state.js" */
/** @typedef {[before: string, value: number, after: string]} Figure */
/**
 * @typedef {object} Score
 * @property {Figure[]} figures
 * @property {boolean[]} [stars] after a win, whether each star is earned
 * @property {number} [best] once the game has ended, the player's best in its puzzle
 */

/**
 * @param {GameState} state
 * @returns {Score}
 */
export function scoreInPlay(state) {
  const { game } = state;
  const target = game.target ?? perfectScore(game);
  if (!target) return { figures: [pegsFigure(game), ...movesFigure(game, parOnShow(state))] };
  if (game.goal.exactly) return { figures: [pegsFigure(game)] };
  return { figures: [pegsFigure(game), [t("Target"), target, ""]] };
}

/**
 * @param {GameState} state
 * @returns {Score}
 */
export function scoreAtEnd(state) {
  const { game, record } = state;
  // This game counts even if it could not be recorded.
  const withThisGame = game.hasOwnResult ? merged(record, resultOf(game)) : record;
  const { pegs: best, unaidedPegs } = bestOf(withThisGame, game.goal);
  if (game.isSolved) {
    return { figures: [], stars: starsOf(resultOf(game), parOf(state, game.puzzle)), best };
  }
  const figures = [pegsFigure(game)];
  if (best && game.goal.pegs === 1 && (isScore(best, game.goal) || record.solved)) {
    figures.push([t("Your best"), best, best === unaidedPegs ? "" : t("with help")]);
  }
  // A win that someone else played earns no star.
  return { figures, stars: game.isWon ? [] : undefined, best };
}

/**
 * @param {GameState} state
 * @param {Watching} watching
 * @returns {Score}
 */
export function scoreWhileWatching(state, { game, line }) {
  const par = line === "fewest" ? parOf(state, game.puzzle) : undefined;
  return { figures: [pegsFigure(game), ...movesFigure(game, par)] };
}

/**
 * Par is kept back until it is the next star to earn. Before that it would only be in the way.
 * @param {GameState} state
 */
export const parOnShow = (state) =>
  state.record.unaided ? parOf(state, state.game.puzzle) : undefined;

/**
 * @param {Game} game
 * @returns {Figure}
 */
function pegsFigure(game) {
  const n = game.position.pegs.size;
  return ["", n, tn("peg left", "pegs left", { n })];
}

/**
 * The moves are counted only if there is a par to compare them with.
 * @param {Game} game
 * @param {number | undefined} par
 * @returns {Figure[]}
 */
function movesFigure(game, par) {
  if (!par) return [];
  const n = game.moves.length;
  return [["", n, tn("move, par {par}", "moves, par {par}", { n, par })]];
}
