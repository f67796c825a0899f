// Draws what the panel offers after a mistake: the way back to it, the reason, and the review's
// list.

import { picture } from "../../board/view.js";
import { perfectScore } from "../../client/coach-client.js";
import { mistakesIn } from "../../core/outlook.js";
import { Position } from "../../core/position.js";
import {
  button,
  buttonFor,
  find,
  make,
  setChildren,
  setEnabled,
  setText,
  setVisible,
} from "../../ui/dom.js";
import { jumpText, listed, t } from "../../ui/i18n.js";
import { outlookLabel } from "../../ui/outlook-texts.js";

/** @import { Outlook } from "../../core/outlook.js" */
/** @import { State } from "../state.js" */

/** @param {State} state */
export function drawMistakes(state) {
  const { game, reason, reviewing, outlooks } = state;
  setVisible(button("back-to-mistake"), hasMistakeToShow(state));
  setVisible(button("back-to-win"), !hasMistakeToShow(state) && isInDoubt(state));
  const endings = reason?.endings ?? [];
  // With an exact goal, the best line is only a near miss, and is not worth watching.
  const hasLineToWatch = endings.length > 0 && !game.goal.exactly;
  setVisible(button("best-line"), hasLineToWatch);
  // Unless another button takes its place, Why stays while its answer is on show, so that the
  // button beside it does not move.
  setVisible(button("why"), reason ? !reason.later && !hasLineToWatch : hasLossToExplain(state));
  setEnabled("why", !reason);
  setVisible(button("why-later"), Boolean(reason?.later));
  if (reason?.later) setText(button("why-later"), t("Go to jump {n}", { n: reason.later }));

  setChildren(find("#endings"), endings, (pegs) => {
    const thumbnail = picture(new Position(game.start.board, pegs));
    thumbnail.ariaHidden = "true";
    return make(
      "figure",
      thumbnail,
      make("figcaption", t("Can end on {holes}", { holes: listed(pegs) })),
    );
  });

  const costly = (reviewing ? mistakesIn(outlooks) : []).map((n) => ({
    n,
    name: t("Jump {n}, {jump}", { n, jump: jumpText(game.jumps[n - 1]) }),
    cost: outlookLabel(game.goal, /** @type {Outlook} */ (outlooks[n])),
  }));
  setChildren(find("#mistakes"), costly, ({ n, name, cost }) => {
    return make("li", buttonFor("mistake", n, name, " ", make("small", cost)));
  });
}

/**
 * Whether to offer the way back to a mistake. Until the game is over, it is offered only if the
 * player has asked the coach something, because it would give away that there was a mistake.
 * @param {State} state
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
 * @param {State} state
 */
function isInDoubt({ game: { goal, played }, outlooks, hint, coached, reviewing }) {
  const verdicts = outlooks.slice(0, played + 1).map((at) => at && goal.isInReach(at));
  return verdicts.findLast((verdict) => verdict !== false) === null && verdicts[0] !== null &&
    Boolean(hint || coached || reviewing);
}

/**
 * Whether the page is telling the player that the game cannot be won, so that Why has a use.
 * @param {State} state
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
 * @param {State["game"]} game
 * @param {State["outlooks"]} outlooks
 */
const isOnTarget = ({ target = 0, played }, outlooks) =>
  (outlooks[played]?.best ?? Infinity) <= target;
