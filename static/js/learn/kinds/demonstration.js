// A demonstration: a board that is only to be looked at. It is done as soon as it is opened.

import { UNSTORED_STEP } from "../../core/attempt.js";
import { announce } from "../../ui/announcer.js";
import { sentences, t } from "../../ui/i18n.js";
import { refuse } from "../../play/play.js";
import { state, update } from "../../game/state.js";
import { attemptOf, countsOf } from "../lesson-messages.js";

/** @type {import("./step-kinds.js").StepKind} */
export const demonstration = {
  mode: "looking",
  press: (hole) => refuse(hole, t("This board is only to look at.")),
  actions: {},

  afterChange() {
    const attempt = attemptOf(state);
    if (attempt.step.id !== UNSTORED_STEP) state.store.course.markDone(attempt.step.id);
    update({ saveStatus: state.store.saveStatus(attempt.puzzle) });
    announce(countsOf(attempt, state.game));
  },

  // The text stays when a hole is pressed, because the player may not have read it yet.
  message: (state) => ({
    text: sentences(attemptOf(state).step.text, countsOf(attemptOf(state), state.game)),
  }),
  marks: () => ({ movable: [] }),
  buttons: () => ({ next: {} }),
};
