// The coach's running commentary, for when the Coach switch is on. After each change of the game it
// updates the message, then the verdicts on the legal jumps, and then the timeline.

import { jumpFrom } from "../core/help.js";
import { isExact, judge } from "../core/outlook.js";
import { consult, outlookCacheOf, outlooksOf, review } from "../client/coach-client.js";
import { LatestRequest } from "../client/server-client.js";
import { noteAnswers } from "./game-actions.js";
import { state, update } from "./state.js";
import { announce, onRequestError } from "../ui/announcer.js";
import { onTargetMessage, outlookMessage } from "../ui/outlook-texts.js";
import { sentences, t } from "../ui/i18n.js";

/** @import { Outlook } from "../core/outlook.js" */
/** @import { ChangeCause, Message } from "./state.js" */

/** A player who stays on a position for this long is taken to have stopped there. */
const SETTLE_MS = 300;

const commentary = new LatestRequest();
/**
 * The request for what the player last asked. Restarting the commentary cancels it, because its
 * answer would be out of date.
 */
export const playerQuestion = new LatestRequest();

/**
 * Cancels all questions about the previous position, and comments on the present one if the coach
 * is switched on.
 * @param {ChangeCause} [change]
 */
export function updateCommentary(change = {}) {
  playerQuestion.renew();
  const signal = commentary.renew();
  if (state.coached) {
    followGame(signal, change).catch(onRequestError((text) => showCommentary({ text })));
  }
}

/**
 * @param {Outlook & {notice?: string}} outlook that of the position on the board
 * @returns {Message}
 */
export function currentOutlookMessage(outlook) {
  const { game } = state;
  const { text, tone } = onTargetMessage(game, outlook) ??
    outlookMessage(game, outlook, outlooksOf(game)[0]);
  return { text: sentences(text, outlook.notice), tone };
}

/**
 * @param {AbortSignal} signal
 * @param {ChangeCause} change
 */
async function followGame(signal, { isBrowsing, isFromOtherTab }) {
  // A tab that only mirrors another must not save, because it could overwrite the other's next
  // jump. The verdicts on the legal jumps show the player which to choose.
  const markHelped = () => isFromOtherTab || noteAnswers(jumpFrom(game.position));
  const { game } = state;
  const [{ position, status }, cache] = [game, outlookCacheOf(game)];
  const known = cache.outlook(position);
  const isKnownExactly = known && isExact(known);
  if (isKnownExactly) {
    showCommentary(currentOutlookMessage(known));
    markHelped();
  } else if (status === "playing") {
    update({ coachMessage: { text: t("The coach is thinking…"), tone: "waiting" } });
  }

  // The server finishes a search even if the request is cancelled. So while the player is stepping
  // through the game, nothing is asked until they stop.
  if (isBrowsing) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  if (signal.aborted || state.dragging) return;
  if (status === "playing") {
    const outlook = await consult("analysis", game, signal);
    if (!isKnownExactly) showCommentary(currentOutlookMessage(outlook));
    markHelped();
    const verdicts = Object.fromEntries(
      position.legal.map((jump) => [jump, judge(outlook, cache.outlook(position.after(jump)))]),
    );
    update({ verdicts, outlooks: outlooksOf(game) });
  }
  if (outlooksOf(game).includes(undefined)) update({ outlooks: await review(game, signal) });
}

/**
 * Shows the coach's comment. It is not announced while an answer to the player is on show.
 * @param {Message} message
 */
function showCommentary(message) {
  if (state.game.isOver) return;
  update({ coachMessage: message });
  if (!state.answerMessage && state.mode.name === "playing") announce(message.text);
}
