// An exercise is a step of the kind `play` or `plan`. This adds what counts as solved, and says what
// follows from the result.

import { daysUntilDue } from "../../core/practice/cards.js";
import { arranged } from "../../ui/buttons.js";
import { either, sentences, t, tn } from "../../ui/i18n.js";
import { plan } from "../kinds/plan.js";
import { play } from "../kinds/play.js";
import { losingJump, slipOf } from "../mistakes.js";
import * as tutor from "../tutor.js";
import { strandedHoles } from "./short-reason.js";

/** @import { View } from "../../play/view.js" */
/** @import { PracticeState } from "./practice-state.js" */

/** @type {import("../kinds/step-kinds.js").StepKind<PracticeState>} */
export const exerciseKind = {
  actions: play.actions,

  async afterChange(state, signal) {
    const { game } = state;
    if (state.attempt.wasHelped) state.noteResult("missed");
    if (game.hasEnded) state.noteResult(game.isWon ? "solved" : "missed");
    const slip = !game.isWon && slipOf(state);
    if (slip) state.noteSlip(slip);
    const checked = tutor.checkGame(state, signal, () => reasonForLoss(state));
    if (game.isWon && !state.exercise.isGivenUp) state.announce(whatFollows(state));
    await checked;
    if (!signal.aborted && losingJump(state)) state.noteResult("missed");
  },

  view(state) {
    const { game, exercise: { jump, isGivenUp } } = state;
    const view = inRound(state, play.view(state));
    const message = { text: t("That was the answer.") };
    if (isGivenUp) return game.isWon ? { ...view, message, outcome: message } : view;
    return { ...view, marks: { ...jump && !game.played && { mistake: jump }, ...view.marks } };
  },
};

/** @type {import("../kinds/step-kinds.js").StepKind<PracticeState>} */
export const planningKind = { ...plan, view: (state) => inRound(state, plan.view(state)) };

/**
 * What a round changes in the view of a step.
 * @param {PracticeState} state
 * @param {View} view
 * @returns {View}
 */
function inRound(state, view) {
  /** @type {View["buttons"]} */
  const buttons = { ...view.buttons, "bring-back": null };
  if (!state.exercise.isGivenUp) {
    const isWon = state.game.isWon || view.status === "won";
    const text = sentences(view.message.text, isWon && whatFollows(state));
    return { ...view, message: { ...view.message, text }, buttons };
  }
  // While an answer is on show, the button to press is the one that goes on.
  const plain = Object.entries(buttons)
    .map(([name, look]) => [name, look && { ...look, accent: false }]);
  const next = arranged({ main: { next: {} } });
  return { ...view, buttons: { ...Object.fromEntries(plain), ...next, skip: null } };
}

/**
 * @param {PracticeState} state
 * @returns {ReturnType<tutor.Explainer>}
 */
function reasonForLoss(state) {
  const { history, goal } = state.game;
  const n = losingJump(state);
  const holes = strandedHoles(history[n - 1], history[n], goal);
  if (!holes) return Promise.resolve(null);
  const isInSight = holes.every((hole) => state.game.position.has(hole));
  const blanks = { holes: either(holes) };
  const text = sentences(
    isInSight
      ? t("Whatever you do now, a peg stays on {holes}.", blanks)
      : t("Whatever you do now, a peg ends up on {holes}.", blanks),
    holes.length > 1 ? t("Both holes have to end up empty.") : t("That hole has to end up empty."),
  );
  return Promise.resolve({ kind: "stranded", text, holes });
}

/**
 * Once the aim is reached: whether that counted, and when the exercise comes back.
 * @param {PracticeState} state
 */
function whatFollows(state) {
  if (state.round.missed) return "";
  const { card: id, level, result, hasSlipped } = state.exercise;
  const stored = state.store.practice.read();
  const card = [...stored.mistakes, ...stored.refreshers].find((each) => each.id === id);
  const days = card ? daysUntilDue(card, Date.now()) : 0;
  const [reached, isMissed] = [Math.floor(stored.level), result === "missed"];
  const tomorrow = hasSlipped && !isMissed
    ? t("Because of the slip, it comes back tomorrow.")
    : t("It comes back tomorrow.");
  return sentences(
    isMissed && t("That one took a hint, or a second try."),
    days > 0 &&
      (days === 1
        ? tomorrow
        : tn("It comes back in {n} day.", "It comes back in {n} days.", { n: days })),
    reached > (level ?? reached) && t("You have reached level {n}.", { n: reached }),
    reached < (level ?? reached) && t("The next endings will be a little easier."),
  );
}
