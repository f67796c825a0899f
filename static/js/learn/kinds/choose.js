// A full board, on which the player chooses the empty hole. They then draw a plan for that start.

import { Position } from "../../core/position.js";
import { arranged } from "../../ui/buttons.js";
import { sentences, t } from "../../ui/i18n.js";
import { planning } from "../planning/phases.js";
import { lookingView } from "./looking.js";

/** @import { LessonState } from "../lesson-state.js" */

/** @type {import("./step-kinds.js").StepKind<LessonState>} */
export const choose = {
  press(state, hole) {
    const start = Position.without(state.game.start.board, hole);
    if (!start.isLostStart) return state.open(planning(state.attempt, start));
    state.play.markRefused(hole);
    state.say({
      text: state.attempt.step.text,
      reply: t("This start cannot be won."),
      tone: "bad",
    });
  },

  afterChange() {},
  actions: () => ({}),

  view({ attempt: { step, lesson }, answer, game }) {
    const { holes, lost_starts: lost } = game.start.board;
    return lookingView({
      message: answer ??
        { text: sentences(step.text, lost.length > 0 && t("A start with no ring cannot be won.")) },
      marks: { movable: lost.length ? holes.filter((hole) => !lost.includes(hole)) : [] },
      buttons: arranged({ chips: lesson.isPlanningBoard ? { "board-choice": {} } : { skip: {} } }),
    });
  },
};
