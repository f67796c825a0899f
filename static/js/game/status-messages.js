// Builds the messages that follow from a game or a position alone, without the coach.

import { perfectScore } from "../client/coach-client.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { betterStarts, perfectText } from "../ui/outlook-texts.js";

/** @import { Game } from "../core/game.js" */
/** @import { Goal } from "../core/goal.js" */
/** @import { Message } from "../ui/message.js" */

/**
 * The message that follows from the game alone, without the coach: that it is won, blocked or
 * hopeless from the start. It is null for an ordinary game in progress.
 * @param {Game} game
 * @returns {Message | null}
 */
export function statusMessage(game) {
  const { status, goal, position, played, sharedJumpCount } = game;
  if (!played && goal.exactly && position.pegs.size <= goal.pegs) {
    return { text: t("The start needs more pegs than the goal.") };
  }
  if (!played && status !== "playing") return { text: t("No peg can jump in this position.") };
  if (status === "won") {
    return sharedJumpCount < played
      ? { text: wonText(game), tone: "won" }
      : { text: t("This shared game ends in a win. Restart to try for your own.") };
  }
  const n = position.pegs.size;
  const ends = { at: [...position.pegs][0], hole: goal.holes[0] };
  const miss = n <= goal.pegs &&
    (goal.pegs === 1
      ? t("So close! One peg is left, but on {at}, not {hole}.", ends)
      : t("These pegs can no longer fill the marked holes."));
  if (game.hasEnded && sharedJumpCount === played) {
    const perfect = n === perfectScore(game) && perfectText(game);
    return {
      text: sentences(
        miss || perfect,
        tn(
          "This shared game ends with {n} peg. Restart to try for your own.",
          "This shared game ends with {n} pegs. Restart to try for your own.",
          { n },
        ),
      ),
    };
  }
  if (miss) return { text: miss };
  if (status === "blocked") {
    if (n !== perfectScore(game)) {
      return {
        text: tn("No jump is left, and {n} peg remains.", "No jump is left, and {n} pegs remain.", {
          n,
        }),
      };
    }
    return { text: sentences(t("Well played!"), perfectText(game)), tone: "won" };
  }
  const better = !goal.exactly && betterStarts(position);
  return better
    ? { text: sentences(t("This start cannot be won."), perfectText(game), better) }
    : null;
}

/** @param {Game} game */
function wonText({ goal, start, position: { board, pegs } }) {
  if (goal.exactly) {
    return tn("You won! The last peg is on {hole}.", "You won! All {n} pegs are in place.", {
      n: goal.pegs,
      hole: goal.holes[0],
    });
  }
  const isInCentre = board.points[[...pegs][0]].every((coordinate) => coordinate === 0);
  return start.isFullBoard && isInCentre
    ? t("You won, with the last peg in the centre!")
    : t("You won! Just one peg is left.");
}

/**
 * Describes an exact goal. The text is empty for one peg anywhere.
 * @param {Goal} goal
 */
export const goalText = ({ exactly, pegs, holes }) =>
  exactly
    ? tn("Goal: one peg, on {holes}.", "Goal: {n} pegs, on {holes}.", {
      n: pegs,
      holes: holes.join(", "),
    })
    : "";

/**
 * Whether a game is won, or has left as few pegs as a start that cannot be won allows.
 * @param {Game} game
 */
export const isSuccess = (game) =>
  game.isWon || game.hasEnded && game.position.pegs.size === perfectScore(game);
