// A demonstration: a board that is only to be looked at. It is done as soon as it is opened.

import { arranged } from "../../ui/buttons.js";
import { sentences, t } from "../../ui/i18n.js";
import { countsOf } from "../lesson-messages.js";
import { lookingView } from "./looking.js";

/** @import { LessonState } from "../lesson-state.js" */

/** @type {import("./step-kinds.js").StepKind<LessonState>} */
export const demonstration = {
  press: ({ play }, hole) => play.refuse(hole, t("This board is only to look at.")),
  actions: () => ({}),

  afterChange(state) {
    state.markDone(state.attempt.step.id);
    state.update({});
    state.updateSaveStatus();
    state.announce(countsOf(state.attempt, state.game));
  },

  // The text stays when a hole is pressed, because the player may not have read it yet.
  view: ({ attempt, game }) =>
    lookingView({
      message: { text: sentences(attempt.step.text, countsOf(attempt, game)) },
      buttons: arranged({ main: { next: {} } }),
    }),
};
