// A demonstration: a board that is only to be looked at. It is done as soon as it is opened.

import { arranged } from "../../ui/buttons.js";
import { t } from "../../ui/i18n.js";
import { countsOf, textWithCounts } from "../lesson-messages.js";

/** @import { LessonState } from "../lesson-state.js" */

/** @type {import("./step-kinds.js").StepKind<LessonState>} */
export const demonstration = {
  press: ({ play }, hole) => play.refuse(hole, t("This board is only to look at.")),

  afterChange(state) {
    state.finishStep();
    state.announce(countsOf(state));
  },

  // The text stays when a hole is pressed, because the player may not have read it yet.
  view: (state) => ({
    message: { text: textWithCounts(state) },
    marks: {},
    buttons: arranged({ main: { next: {} } }),
  }),
};
