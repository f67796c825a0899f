// A full board, on which the player chooses the empty hole. They then draw a plan for that start.

import { Position } from "../../core/position.js";
import { arranged } from "../../ui/buttons.js";
import { sentences, t } from "../../ui/i18n.js";
import { planning } from "../planning/phases.js";

/** @import { LessonState } from "../lesson-state.js" */

/** @type {import("./step-kinds.js").StepKind<LessonState>} */
export const choose = {
  press(state, hole) {
    const start = Position.without(state.game.start.board, hole);
    if (!start.isLostStart) return state.open(planning(state.attempt, start));
    state.play.markRefused(hole);
    const reply = t("This start cannot be won.");
    state.say({ text: state.attempt.step.text, reply, tone: "bad" });
  },

  actions: (state) => ({ cancel: () => state.beforeChoice && state.open(...state.beforeChoice) }),

  view({ attempt: { step }, answer, game, beforeChoice }) {
    const { holes, lost_starts: lost } = game.start.board;
    const movable = lost.length ? holes.filter((hole) => !lost.includes(hole)) : [];
    return {
      message: answer ??
        { text: sentences(step.text, lost.length > 0 && t("A start with no ring cannot be won.")) },
      marks: { movable },
      buttons: arranged({
        chips: { "cancel": beforeChoice && {}, "board-choice": {}, "skip": {} },
      }),
    };
  },
};
