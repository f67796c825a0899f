// An exercise is a step of the kind `play`. This adds what counts as solved, and says what follows
// from the result.

import { daysUntilDue } from "../../core/practice/cards.js";
import { either, sentences, t, tn } from "../../ui/i18n.js";
import { play } from "../kinds/play.js";
import { losingJump, slipOf } from "../mistakes.js";
import * as tutor from "../tutor.js";
import { keepRound } from "./kept-round.js";
import { noteResult, noteSlip } from "./results.js";
import { strandedHoles } from "./short-reason.js";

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
    if (game.isWon) state.announce(whatFollows(state));
    await checked;
    if (!signal.aborted && losingJump(state)) noteResult(state, "missed");
  },

  view(state) {
    const [{ game, exercise: { jump } }, view] = [state, play.view(state)];
    const text = sentences(view.message.text, game.isWon && whatFollows(state));
    return {
      ...view,
      message: { ...view.message, text },
      marks: { ...jump && !game.played && { mistake: jump }, ...view.marks },
      buttons: { ...view.buttons, "bring-back": false },
    };
  },
};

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
