// An exercise is a step of the kind `play`. This adds what counts as solved, and says what follows
// from the result.

import { daysUntilDue } from "../../core/practice/cards.js";
import { announce } from "../../ui/announcer.js";
import { either, sentences, t, tn } from "../../ui/i18n.js";
import { state } from "../../game/state.js";
import { play } from "../kinds/play.js";
import { attemptOf, losingJump, slipOf } from "../lesson-messages.js";
import * as tutor from "../tutor.js";
import { exerciseOf, keepRound, noteResult, noteSlip, storeOf } from "./round-actions.js";
import { strandedHoles } from "./short-reason.js";

/** @import { State } from "../../game/state.js" */

/** @type {import("../kinds/step-kinds.js").StepKind} */
export const exerciseKind = {
  ...play,

  actions: {
    ...play.actions,
    async hint() {
      await tutor.help();
      if (attemptOf(state).wasHelped) noteResult("missed");
    },
  },

  async afterChange(signal) {
    const { game } = state;
    if (attemptOf(state).wasHelped) noteResult("missed");
    if (game.hasEnded) noteResult(game.isWon ? "solved" : "missed");
    const slip = !game.isWon && slipOf(state);
    if (slip) noteSlip(slip);
    keepRound();
    const checked = tutor.checkGame(signal, reasonForLoss);
    if (game.isWon) announce(whatFollows(state));
    await checked;
    if (!signal.aborted && losingJump(state)) noteResult("missed");
  },

  message(state) {
    const message = play.message(state);
    if (!state.game.isWon) return message;
    return { ...message, text: sentences(message.text, whatFollows(state)) };
  },

  marks(state) {
    const { jump } = exerciseOf(state);
    return { ...jump && !state.game.played && { mistake: jump }, ...play.marks(state) };
  },

  buttons: (state) => ({ ...play.buttons(state), "bring-back": false }),
};

/** @type {tutor.Explainer} */
function reasonForLoss({ history, goal }) {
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
 * @param {State} state
 */
function whatFollows(state) {
  const { card: id, level, result, hasSlipped } = exerciseOf(state);
  const stored = storeOf(state).practice.read();
  const card = [...stored.mistakes, ...stored.refreshers].find((each) => each.id === id);
  const days = card ? daysUntilDue(card, Date.now()) : 0;
  const [reached, isMissed] = [Math.floor(stored.level), result === "missed"];
  const tomorrow = hasSlipped && !isMissed
    ? t("Because of the slip, it comes back tomorrow.")
    : t("It comes back tomorrow.");
  return sentences(
    isMissed && t("That one took help, or a second try."),
    days > 0 &&
      (days === 1
        ? tomorrow
        : tn("It comes back in {n} day.", "It comes back in {n} days.", { n: days })),
    reached > (level ?? reached) && t("You have reached level {n}.", { n: reached }),
    reached < (level ?? reached) && t("The next endings will be a little easier."),
  );
}
