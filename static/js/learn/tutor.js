// The tutor checks a step's game, says when a jump slips or loses, and gives help in stages.

import { HELP } from "../core/attempt.js";
import { consult, explain, review } from "../client/coach-client.js";
import { sentences, t } from "../ui/i18n.js";
import { whyUnsure } from "../ui/outlook-texts.js";
import { ignoreRequestError, offlineText, onRequestError } from "../ui/request-errors.js";
import { helpText, introduction } from "./lesson-messages.js";
import { losingJump, slipOf, slipOnShow } from "./mistakes.js";
import { deadEndText, messageOf } from "./play-messages.js";

/** @import { StepState } from "./step-state.js" */
/** @typedef {typeof explain} Explainer finds out why a game is lost */

/**
 * Finds out whether the game is won, lost or still to be won, and tells the player.
 * @param {StepState} state
 * @param {AbortSignal} signal
 * @param {Explainer} [explainer]
 */
export async function checkGame(state, signal, explainer = explain) {
  const { game, check } = state;
  check.hasFailed = false;
  // A slip is named without the coach, and an ended game says how it ended. Either matters more
  // than a request that has failed.
  const showError = onRequestError((text) => {
    check.hasFailed = true;
    if (!slipOf(state)) game.isOver ? state.sayOutcome() : state.say({ text });
  });
  check.done = lookAtGame(state, signal, explainer).catch(showError);
  await check.done;
}

/**
 * @param {StepState} state
 * @param {AbortSignal} signal
 * @param {Explainer} explainer
 */
async function lookAtGame(state, signal, explainer) {
  const { game, check } = state;
  const speak = () => state.announce(messageOf(state).spoken);
  if (game.status === "won") return speak();
  const slip = slipOnShow(state);
  // A slip stays on show when it is taken back, but the player has only just heard of it.
  if (slip && !(check.foundSlip && slip.number > game.played)) speak();
  check.foundSlip = slip !== null;
  if (!state.attempt.knowsWin(game)) {
    const advice = await consult("solution", game, signal);
    if (game.goal.isInReach(advice)) state.update({ attempt: state.attempt.withPlan(advice.plan) });
    else state.update({ outlooks: await review(game, signal) });
  }
  if (slip) return state.announce(losingJump(state) ? deadEndText(state) : "");
  speak();
  if (!losingJump(state)) return;
  state.play.update({ held: null });
  if (slipOf(state)) return;
  // Without the server there is no reason to add, but what has been said still holds.
  const reason = await explainer(game, signal).catch(ignoreRequestError);
  if (reason?.kind !== "stranded") return;
  const text = sentences(deadEndText(state), reason.text);
  state.update({ reason, answer: { text, tone: "bad" } });
  state.announce(reason.text);
}

/**
 * In a lost game, one press goes back to before the jump that lost, however many have followed.
 * @param {StepState} state
 */
export function takeBack(state) {
  const n = losingJump(state);
  if (n) state.play.goBackTo(n - 1);
  else state.play.undo();
}

/**
 * Goes back to where the game left the plan, and shows the slip there.
 * @param {StepState} state
 */
export function backToPlan(state) {
  const slip = slipOf(state);
  if (slip) state.play.goBackTo(slip.number - 1);
}

/**
 * Goes back to the beginning of the package in which the player slipped, and marks it.
 * @param {StepState} state
 */
export function tryPackageAgain(state) {
  const slip = slipOnShow(state) ?? slipOf(state);
  if (!slip) return;
  const game = state.game.cutAt(slip.began);
  const attempt = state.attempt.withHelp(game, HELP.helper);
  const text = helpText(attempt, game);
  state.change({ game, announcement: text }, { attempt, answer: { text } });
}

/**
 * Begins the step again, and takes away the help that was asked for.
 * @param {StepState} state
 */
export function startAgain(state) {
  const game = state.game.restart();
  const attempt = state.attempt.withHelp(game, HELP.nothing);
  state.change({ game, announcement: introduction(attempt, game) }, { attempt });
}

/** @param {StepState} state */
export async function help(state) {
  const { game, check } = state;
  // The check of the latest jump may find a new way to win.
  await check.done;
  if (state.game !== game || game.status === "won") return;
  if (state.attempt.knowsWin(game)) {
    const attempt = state.attempt.withMoreHelp(game);
    state.say({ text: helpText(attempt, game) }, { attempt });
    return state.afterHint();
  }
  // The game is lost, or the coach could not be asked. Both are worth checking again.
  if (check.hasFailed || losingJump(state)) {
    state.update({ answer: null });
    state.lookAtGame();
    await check.done;
    if (state.game !== game || !check.hasFailed) return;
  }
  const noWay = sentences(
    t("The coach has found no way on from here. Go back a few jumps."),
    whyUnsure(),
  );
  state.say({ text: check.hasFailed ? offlineText() : noWay });
}
