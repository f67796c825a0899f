// What an ended game is worth: its score or its stars, and how it compares with the player's record.

import { isExact } from "./outlook.js";
import { fewer } from "./record.js";

/** @import { Game } from "./game.js" */
/** @import { Goal } from "./goal.js" */
/** @import { Outlook } from "./outlook.js" */
/** @import { PuzzleRecord } from "./record.js" */
/**
 * What is new about a result. It is told only at the moment when the game ends.
 * @typedef {object} News
 * @property {"win" | "best" | "unaided win" | "unaided best" | "score"} [first] what the player
 *   has done in this puzzle for the first time
 * @property {"small" | "big"} [celebration]
 */

/** Every one-hole start that cannot be won can be played down to two pegs, as a test shows. */
const BEST_OF_LOST_START = 2;

/**
 * The record that this game alone would make, apart from its day.
 * @param {Game} game
 * @returns {PuzzleRecord}
 */
export function resultOf(game) {
  const { isWon, moves, position: { pegs } } = game;
  const unaided = (game.endedUnaided ?? game.unaided) && !game.sharedJumpCount;
  if (isWon) return { solved: true, moves: moves.length, unaided };
  return { solved: false, pegs: pegs.size, unaidedPegs: unaided ? pegs.size : undefined };
}

/**
 * The fewest pegs that a record has left, with or without help, and without it.
 * @param {PuzzleRecord} record
 * @param {Goal} goal
 */
export const bestOf = ({ solved, unaided, pegs, unaidedPegs }, goal) => ({
  pegs: fewer(pegs, solved ? goal.pegs : undefined),
  unaidedPegs: fewer(unaidedPegs, unaided ? goal.pegs : undefined),
});

/**
 * Whether a lost game's pegs are a score to beat. Toward a pattern, leaving fewer is no better, and
 * one peg in the wrong hole would read like a win.
 * @param {number} pegs
 * @param {Goal} goal
 */
export const isScore = (pegs, goal) => goal.pegs === 1 && pegs > 1;

/**
 * Which stars a record has: solved, without help, and at par. Without a par there is no third.
 * @param {PuzzleRecord} record
 * @param {number | undefined} par
 */
export const starsOf = ({ solved, unaided = false, moves = Infinity }, par) =>
  par ? [solved, unaided, moves <= par] : [solved, unaided];

/**
 * If a game's start is proved impossible to win, the fewest pegs that it can leave.
 * @param {Pick<Game, "start" | "goal">} game
 * @param {Outlook | undefined} startOutlook
 */
export function perfectScoreOf({ start, goal }, startOutlook) {
  if (goal.exactly) return undefined;
  if (start.isLostStart) return BEST_OF_LOST_START;
  return startOutlook && isExact(startOutlook) && startOutlook.best > 1
    ? startOutlook.best
    : undefined;
}

/**
 * @param {Game} game a game that has just ended
 * @param {PuzzleRecord} before its puzzle's record until then
 * @param {number | undefined} perfectScore
 * @returns {News}
 */
export function newsOf(game, before, perfectScore) {
  const first = firstIn(game, before);
  const pegs = game.position.pegs.size;
  const isSuccess = game.isWon || pegs === perfectScore;
  if (isSuccess) return { first, celebration: first && game.start.isFullBoard ? "big" : "small" };
  const isOnTarget = !game.goal.exactly && pegs <= (game.target ?? 0);
  return { first, celebration: isOnTarget || first?.endsWith("best") ? "small" : undefined };
}

/**
 * @param {Game} game
 * @param {PuzzleRecord} before
 * @returns {News["first"]}
 */
function firstIn(game, before) {
  const result = resultOf(game);
  if (result.solved) {
    if (!before.solved) return "win";
    return result.unaided && !before.unaided ? "unaided win" : undefined;
  }
  if (!isScore(game.position.pegs.size, game.goal)) return undefined;
  const best = bestOf(before, game.goal);
  if (!best.pegs) return "score";
  if (Number(result.pegs) < best.pegs) return "best";
  return result.unaidedPegs && result.unaidedPegs < (best.unaidedPegs ?? 0)
    ? "unaided best"
    : undefined;
}
