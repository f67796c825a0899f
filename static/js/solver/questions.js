// The questions that the editor can ask the coach about a position. An answer says so if Why
// should be offered next.

import { lineOf } from "../core/position.js";
import { marksOfReason } from "../core/reason.js";
import { consult, explain } from "../client/coach-client.js";
import { sentences, t } from "../ui/i18n.js";
import { outlookMessage } from "../ui/outlook-texts.js";

/** @import { Game } from "../core/game.js" */
/** @typedef {"win" | "jump" | "why" | "solution"} Question */
/**
 * @typedef {{text: string, marks?: import("../board/marks.js").Marks, next?: "why"}} Answer
 */

/** @param {Question} question */
export const questionText = (question) =>
  ({
    win: t("Can it be won?"),
    jump: t("What do I play?"),
    why: t("Why?"),
    solution: t("See the solution"),
  })[
    question
  ];

/**
 * Says whether the position can be won, without giving away a jump.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export async function canItBeWon(game, signal) {
  const advice = await consult("hint", game, signal);
  const winnable = game.goal.isInReach(advice);
  const text = winnable ? t("This position can be won.") : outlookMessage(game, advice).text;
  return { text, next: winnable === false ? "why" : undefined };
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export async function nextJump(game, signal) {
  const advice = await consult("solution", game, signal);
  const [[hint], winnable] = [advice.plan.jumps, game.goal.isInReach(advice)];
  const { text } = outlookMessage(game, advice);
  const next = winnable === false ? "why" : undefined;
  // With an exact goal, a jump that is not known to lead there is not worth recommending.
  if (game.goal.exactly && !winnable) return { text, next };
  const [from, over, to] = lineOf(game.start.board, hint) ?? [];
  const jumpAdvice = t("Jump from {from} to {to}, over {over}.", { from, over, to });
  return winnable
    ? { text: sentences(jumpAdvice, text), marks: { hint } }
    : { text: sentences(text, jumpAdvice), marks: { hint }, next };
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export async function whyNot(game, signal) {
  const reason = await explain(game, signal);
  return {
    text: reason?.text ?? t("From here alone, the coach cannot prove it."),
    marks: marksOfReason(reason),
  };
}
