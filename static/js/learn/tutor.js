// The tutor checks a step's game, says when a jump slips or loses, and gives help in stages.

import { HELP } from "../core/attempt.js";
import { consult, explain, review } from "../client/coach-client.js";
import { announce, onRequestError, say, sayGameIsOver } from "../ui/announcer.js";
import { button } from "../ui/dom.js";
import { change, seek, undo } from "../game/game-actions.js";
import { jumpText, sentences, t, tn } from "../ui/i18n.js";
import { whyUnsure } from "../ui/outlook-texts.js";
import { page, state, update } from "../game/state.js";
import {
  attemptOf,
  countsOf,
  deadEndText,
  helpText,
  introduction,
  losingJump,
  marksText,
  mistakeMessage,
  praise,
  slipOf,
  slipOnShow,
} from "./lesson-messages.js";

/** @typedef {typeof explain} Explainer finds out why a game is lost */

/**
 * The check of the latest jump. Help waits for it, because it may find a new way to win.
 * @type {Promise<unknown>}
 */
let checking = Promise.resolve();
/** Whether the last check got no answer. */
let hasFailed = false;
/** Whether the board showed a slip at the last check. */
let wasSlipShown = false;

export function announceWin() {
  announce(sentences(countsOf(attemptOf(state), state.game), praise(state)));
  button("next").focus();
}

/**
 * Finds out whether the game is won, lost or still to be won, and tells the player.
 * @param {AbortSignal} signal
 * @param {Explainer} [explainer]
 */
export async function checkGame(signal, explainer = explain) {
  const { game } = state;
  hasFailed = false;
  // A slip is named without the coach, and an ended game says how it ended. Either matters more
  // than a request that has failed.
  const showError = onRequestError((text) => {
    hasFailed = true;
    if (!slipOf(state)) game.isOver ? sayGameIsOver() : say({ text });
  });
  checking = check(signal, explainer).catch(showError);
  await checking;
}

/**
 * @param {AbortSignal} signal
 * @param {Explainer} explainer
 */
async function check(signal, explainer) {
  const { game } = state;
  if (game.status === "won") return announceWin();
  const slip = slipOnShow(state);
  const isSlipShown = slip !== null;
  // A slip stays on show when it is taken back, but the player has only just heard of it.
  const isRepeat = wasSlipShown && isSlipShown && slip.number > game.played;
  wasSlipShown = isSlipShown;
  if (isSlipShown && !isRepeat) announce(mistakeMessage(state)?.text ?? "");
  if (!attemptOf(state).knowsWin(game)) {
    const advice = await consult("solution", game, signal);
    if (game.goal.isInReach(advice)) update({ attempt: attemptOf(state).withPlan(advice.plan) });
    else update({ outlooks: await review(game, signal) });
  }
  if (isSlipShown) return announce(losingJump(state) ? deadEndText(state) : "");
  if (losingJump(state)) return explainDeadEnd(signal, explainer);
  announce(sentences(countsOf(attemptOf(state), game), marksText(attemptOf(state), game)));
}

/**
 * Says that a jump lost the game. Unless a slip says why, it adds the coach's reason if that is a
 * short one.
 * @param {AbortSignal} signal
 * @param {Explainer} explainer
 */
async function explainDeadEnd(signal, explainer) {
  const { game } = state;
  update({ held: null });
  announce(mistakeMessage(state)?.text ?? "");
  if (slipOf(state)) return;
  // Without the server there is no reason to add, but what was said above still holds.
  const reason = await explainer(game, signal).catch(onRequestError(() => {}));
  if (reason?.kind !== "stranded") return;
  const text = sentences(deadEndText(state), reason.text);
  update({ reason, answerMessage: { text, tone: "bad" } });
  announce(reason.text);
}

/** In a lost game, one press goes back to before the jump that lost, however many have followed. */
export function takeBack() {
  const n = losingJump(state);
  if (n) goBackTo(n - 1);
  else undo();
}

/** Goes back to where the game left the plan, and shows the slip there. */
export function backToPlan() {
  const slip = slipOf(state);
  if (slip) goBackTo(slip.number - 1);
}

/** Goes back to the beginning of the package in which the player slipped, and marks it. */
export function tryPackageAgain() {
  const slip = slipOnShow(state) ?? slipOf(state);
  if (!slip) return;
  const game = state.game.cutAt(slip.began);
  const attempt = attemptOf(state).withHelp(game, HELP.helper);
  const text = helpText(attempt, game);
  change(game, { announcement: text, stateChanges: { attempt, answerMessage: { text } } });
}

/** @param {number} count how many jumps stay played */
function goBackTo(count) {
  if (count === state.game.played - 1) return undo();
  announce(t("Undid {jump}.", { jump: jumpText(state.game.jumps[count]) }));
  seek(count);
  announce(tn("{n} peg left.", "{n} pegs left.", { n: state.game.position.pegs.size }));
}

/** Begins the step again, and takes away the help that was asked for. */
export function startAgain() {
  const game = state.game.restart();
  const attempt = attemptOf(state).withHelp(game, HELP.nothing);
  change(game, { announcement: introduction(attempt, game), stateChanges: { attempt } });
}

export async function help() {
  const { game } = state;
  await checking;
  if (state.game !== game || game.status === "won") return;
  if (attemptOf(state).knowsWin(game)) {
    const attempt = attemptOf(state).withMoreHelp(game);
    return say({ text: helpText(attempt, game) }, { attempt });
  }
  // The game is lost, or the coach could not be asked. Both are worth checking again.
  if (hasFailed || losingJump(state)) {
    update({ answerMessage: null });
    page.onGameChange({});
    await checking;
    if (state.game !== game || !hasFailed) return;
  }
  say({
    text: hasFailed
      ? t("This needs the server, which cannot be reached. You can play on.")
      : sentences(t("The coach has found no way on from here. Go back a few jumps."), whyUnsure()),
  });
}
