// Decides what to offer after a mistake: the way back to it, and the reason.

import { mistakesIn } from "../../core/outlook.js";
import { perfectScore } from "../../client/coach-client.js";
import { t } from "../../ui/i18n.js";

/** @import { GameState } from "../state.js" */

/**
 * @param {GameState} state
 * @returns {import("../../ui/buttons.js").Buttons}
 */
export function mistakeButtons(state) {
  const { game, reason } = state;
  const hasMistake = hasMistakeToShow(state);
  // With an exact goal, the best line is only a near miss, and is not worth watching.
  const hasLineToWatch = Boolean(reason?.endings?.length) && !game.goal.exactly;
  // Unless another button takes its place, Why stays while its answer is on show, so that the
  // button beside it does not move.
  const hasWhy = reason ? !reason.later && !hasLineToWatch : hasLossToExplain(state);
  return {
    "back-to-mistake": hasMistake && {},
    "back-to-win": !hasMistake && isInDoubt(state) && {},
    "best-line": hasLineToWatch && {},
    "why": hasWhy && { disabled: reason !== null },
    "why-later": reason?.later ? { label: t("Go to jump {n}", { n: reason.later }) } : null,
  };
}

/**
 * Whether to offer the way back to a mistake. Until the game is over, it is offered only if the
 * player has asked the coach something, because it would give away that there was a mistake.
 * @param {GameState} state
 */
function hasMistakeToShow(state) {
  const { game, outlooks, hint, mistake, reason, coached, reviewing } = state;
  if (game.isOver) {
    const isBlameless = state.hasNoBetterEnding || game.position.pegs.size === perfectScore(game);
    return game.hasEnded && !game.isWon && !isBlameless;
  }
  if (mistake || !(hint || reason || coached || reviewing)) return false;
  if (!reviewing && isOnTarget(game, outlooks)) return false;
  if (hint && outlooks[game.played]?.best === game.goal.pegs) return false;
  const boundAtStart = outlooks[0]?.at_least ??
    game.goal.pegs + Number(!game.goal.exactly && game.start.isLostStart);
  return (outlooks[game.played]?.at_least ?? 0) > boundAtStart ||
    (reviewing && mistakesIn(outlooks).length > 0);
}

/**
 * Whether the coach has said that it cannot tell if the game can still be won, or when it was lost,
 * although an earlier position may be known to be winnable.
 * @param {GameState} state
 */
function isInDoubt({ game: { goal, played }, outlooks, hint, coached, reviewing }) {
  const verdicts = outlooks.slice(0, played + 1).map((at) => at && goal.isInReach(at));
  return verdicts.findLast((verdict) => verdict !== false) === null && verdicts[0] !== null &&
    Boolean(hint || coached || reviewing);
}

/**
 * Whether the page is telling the player that the game cannot be won, so that Why has a use.
 * @param {GameState} state
 */
export function hasLossToExplain({ game, outlooks, hint, mistake, coached, reviewing }) {
  const { goal, position, played } = game;
  if (game.isOver) return game.status !== "won" && played > 0;
  if (mistake || (!goal.exactly && position.isLostStart)) return true;
  const outlook = (hint || coached || reviewing) && outlooks[played];
  if (!reviewing && isOnTarget(game, outlooks)) return false;
  return Boolean(outlook && goal.isInReach(outlook) === false);
}

/**
 * Whether the player is playing an ending again, and can still reach its target. Older mistakes
 * are then beside the point.
 * @param {GameState["game"]} game
 * @param {GameState["outlooks"]} outlooks
 */
const isOnTarget = ({ target = 0, played }, outlooks) =>
  (outlooks[played]?.best ?? Infinity) <= target;
