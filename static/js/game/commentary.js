// The coach's running commentary, for when the Coach switch is on. After each change of the game it
// updates the message, and then the verdicts on the legal jumps.

import { jumpFrom } from "../core/help.js";
import { isExact, judge } from "../core/outlook.js";
import { consult, outlookCacheOf, outlooksOf } from "../client/coach-client.js";
import { sentences } from "../ui/i18n.js";
import { onTargetMessage, outlookMessage } from "../ui/outlook-texts.js";
import { onRequestError } from "../ui/request-errors.js";
import { thinkingMessage } from "../ui/thinking.js";
import { noteAnswers } from "./game-actions.js";

/** @import { Outlook } from "../core/outlook.js" */
/** @import { Message } from "../ui/message.js" */
/** @import { GameState } from "./state.js" */
/** @typedef {{isBrowsing?: boolean, isFromOtherTab?: boolean}} ChangeCause */

/** A player who stays on a position for this long is taken to have stopped there. */
const SETTLE_MS = 300;

/**
 * Cancels all questions about the previous position, and comments on the present one if the coach
 * is switched on.
 * @param {GameState} state
 * @param {ChangeCause} [change]
 */
export function updateCommentary(state, change = {}) {
  state.requests.question.renew();
  const signal = state.requests.commentary.renew();
  if (state.coached) {
    followGame(state, signal, change).catch(
      onRequestError((text) => showCommentary(state, { text })),
    );
  }
}

/**
 * @param {GameState} state
 * @param {Outlook & {notice?: string}} outlook that of the position on the board
 * @returns {Message}
 */
export function currentOutlookMessage(state, outlook) {
  const { game } = state;
  const { text, tone } = onTargetMessage(game, outlook) ??
    outlookMessage(game, outlook, outlooksOf(game)[0]);
  return { text: sentences(text, outlook.notice), tone };
}

/**
 * @param {GameState} state
 * @param {AbortSignal} signal
 * @param {ChangeCause} change
 */
async function followGame(state, signal, { isBrowsing, isFromOtherTab }) {
  // A tab that only mirrors another must not save, because it could overwrite the other's next
  // jump. The verdicts on the legal jumps show the player which to choose.
  const markHelped = () => isFromOtherTab || noteAnswers(state, jumpFrom(game.position));
  const { game } = state;
  if (game.isOver) return;
  const [{ position }, cache] = [game, outlookCacheOf(game)];
  const known = cache.outlook(position);
  const isKnownExactly = known && isExact(known);
  if (isKnownExactly) {
    showCommentary(state, currentOutlookMessage(state, known));
    markHelped();
  } else {
    state.update({ comment: thinkingMessage() });
  }

  // The server finishes a search even if the request is cancelled. So while the player is stepping
  // through the game, nothing is asked until they stop.
  if (isBrowsing) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  if (signal.aborted) return;
  const outlook = await consult("analysis", game, signal);
  if (!isKnownExactly) showCommentary(state, currentOutlookMessage(state, outlook));
  markHelped();
  const verdicts = Object.fromEntries(
    position.legal.map((jump) => [jump, judge(outlook, cache.outlook(position.after(jump)))]),
  );
  state.update({ verdicts });
}

/**
 * Shows the coach's comment. It is not announced while an answer to the player is on show.
 * @param {GameState} state
 * @param {Message} message
 */
function showCommentary(state, message) {
  state.update({ comment: message });
  if (!state.answer && !state.watching && !state.review) state.announce(message.text);
}
