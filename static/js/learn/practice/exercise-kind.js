// An exercise is a step of the kind `play` or `plan`. This adds what counts as solved, and says what
// follows from the result.

import { daysUntilDue } from "../../core/practice/cards.js";
import { arranged } from "../../ui/buttons.js";
import { either, sentences, t, tn } from "../../ui/i18n.js";
import { plan } from "../kinds/plan.js";
import { play } from "../kinds/play.js";
import { losingJump, slipOf } from "../mistakes.js";
import * as tutor from "../tutor.js";
import { keepRound } from "./kept-round.js";
import { noteResult, noteSlip } from "./results.js";
import { strandedHoles } from "./short-reason.js";

/** @import { Buttons } from "../../ui/buttons.js" */
/** @import { PracticeState } from "./practice-state.js" */

/** @type {import("../kinds/step-kinds.js").StepKind<PracticeState>} */
export const exerciseKind = {
  actions: (state) => ({
    ...play.actions(state),
    async hint() {
      await tutor.help(state);
      if (state.attempt.wasHelped) noteResult(state, "missed");
    },
  }),

  async afterChange(state, signal) {
    const { game } = state;
    if (state.attempt.wasHelped) noteResult(state, "missed");
    if (game.hasEnded) noteResult(state, game.isWon ? "solved" : "missed");
    const slip = !game.isWon && slipOf(state);
    if (slip) noteSlip(state, slip);
    keepRound(state);
    const checked = tutor.checkGame(state, signal, () => reasonForLoss(state));
    if (game.isWon && !state.exercise.isGivenUp) state.announce(whatFollows(state));
    await checked;
    if (!signal.aborted && losingJump(state)) noteResult(state, "missed");
  },

  view(state) {
    const [{ game, exercise: { jump } }, view] = [state, play.view(state)];
    if (state.exercise.isGivenUp) {
      const message = game.isWon ? { text: t("That was the answer.") } : view.message;
      return {
        ...view,
        message,
        outcome: game.isWon ? message : view.outcome,
        buttons: withNext(view.buttons),
      };
    }
    const text = sentences(view.message.text, game.isWon && whatFollows(state));
    return {
      ...view,
      message: { ...view.message, text },
      marks: { ...jump && !game.played && { mistake: jump }, ...view.marks },
      buttons: { ...view.buttons, "bring-back": false },
    };
  },
};

/** @type {import("../kinds/step-kinds.js").StepKind<PracticeState>} */
export const planningKind = {
  press: plan.press,

  actions(state) {
    const actions = plan.actions(state);
    const hint = async () => await actions.hint?.("") && noteResult(state, "missed");
    return { ...actions, hint };
  },

  afterChange(state, signal) {
    keepRound(state);
    plan.afterChange(state, signal);
  },

  view(state) {
    const view = plan.view(state);
    if (state.exercise.isGivenUp) return { ...view, buttons: withNext(view.buttons) };
    const text = sentences(view.message.text, view.status === "won" && whatFollows(state));
    return { ...view, message: { ...view.message, text } };
  },
};

/**
 * While an answer is on show, the button to press is the one that goes on.
 * @param {Buttons} buttons
 * @returns {Buttons}
 */
function withNext(buttons) {
  const plain = Object.entries(buttons).map((
    [name, look],
  ) => [name, look && { ...look, accent: false }]);
  return {
    ...Object.fromEntries(plain),
    ...arranged({ main: { next: {} } }),
    "skip": false,
    "bring-back": false,
  };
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
