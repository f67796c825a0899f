// Finds a better ending for a game that was lost, and goes back to play it again.

import { Game } from "../core/game.js";
import { verdictOn } from "../core/help.js";
import { SMALL_POSITION } from "../core/outlook.js";
import { Puzzle } from "../core/puzzle.js";
import { betterEndingOf } from "../core/result.js";
import { consult, outlooksOf, perfectScore, review } from "../client/coach-client.js";
import { scrollToBoard } from "../ui/dom.js";
import { sentences, t } from "../ui/i18n.js";
import { whyUnsure } from "../ui/outlook-texts.js";
import { askCoach } from "./coach-actions.js";
import { change, syncWithOtherTabs } from "./game-actions.js";
import { targetText } from "./result-messages.js";
import { statusMessage } from "./status-messages.js";

/** @import { GameState } from "./state.js" */

/** @param {GameState} state */
export function playEndingAgain(state) {
  if (!state.game.hasEnded) return;
  askCoach(state, async (game, signal) => {
    const ending = missedEnding(game) ?? await findBetterEnding(game, signal);
    if (syncWithOtherTabs(state)) return null;
    if (ending) {
      change(state, {
        game: game.replayEnding(ending),
        announcement: targetText(game, ending.target),
      });
      scrollToBoard();
    } else state.say({ text: noEndingText(game) }, { hasNoBetterEnding: true });
    return verdictOn(...game.history.slice(ending?.from));
  });
}

/**
 * A player who has missed their target gets the same ending again.
 * @param {Game} game
 */
function missedEnding({ ending, target, goal, position }) {
  return target && (goal.exactly || position.pegs.size > target) ? ending : undefined;
}

/**
 * Nearly every game has a better ending among its last jumps. So those are reviewed first, which
 * spares a long search of the opening.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function findBetterEnding(game, signal) {
  const firstSmall = Math.max(0, game.start.pegs.size - SMALL_POSITION);
  for (const from of new Set([firstSmall, 0])) {
    if (from >= game.played) continue;
    const jumps = game.playedJumps.slice(from);
    await review(new Game(Puzzle.at(game.history[from], game.goal), { jumps }), signal);
    const ending = betterEndingOf(game, outlooksOf(game));
    if (ending && ending.from >= from) return ending;
  }
  // A review searches less widely than a hint, and may have missed a line from the start.
  await consult("hint", game.seek(0), signal);
  return betterEndingOf(game, outlooksOf(game));
}

/** @param {Game} game */
function noEndingText(game) {
  const [atStart] = outlooksOf(game);
  const isNeverPossible = game.goal.exactly && atStart && game.goal.isInReach(atStart) === false;
  if (isNeverPossible) return t("No jump is to blame: the goal was out of reach from the start.");
  if (game.position.pegs.size === perfectScore(game)) return statusMessage(game)?.text ?? "";
  return sentences(t("The coach found no better ending for this game."), whyUnsure());
}
