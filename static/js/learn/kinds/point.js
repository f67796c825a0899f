// A question whose answer is a hole, such as a package's helper. The player points at it.

import { HELP } from "../../core/attempt.js";
import { arranged } from "../../ui/buttons.js";
import { button } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { blockText, countsOf, helperText, textWithCounts } from "../lesson-messages.js";

/** @import { Attempt, Step } from "../../core/attempt.js" */
/** @import { LessonState } from "../lesson-state.js" */

/** @param {Attempt} attempt */
function questionOf({ step, answer }) {
  const { answers, wrong: rule } = /** @type {Step & {answers: string, wrong: string}} */ (step);
  const holes = answers.split(" ");
  return { rule, taught: holes[0], isAnswered: holes.includes(answer ?? "") };
}

/**
 * The marks of the package that the question is about. The right answer reveals them all.
 * @param {Attempt} attempt
 */
function packageMarks(attempt) {
  const { packages: [pack], shows } = attempt.step;
  const stage = questionOf(attempt).isAnswered ? HELP.helper : HELP[shows];
  return {
    block: stage >= HELP.block ? pack?.block : undefined,
    helper: stage >= HELP.helper ? pack?.helper ?? undefined : undefined,
  };
}

/** @type {import("./step-kinds.js").StepKind<LessonState>} */
export const point = {
  press(state, hole) {
    if (questionOf(state.attempt).isAnswered) return;
    const attempt = state.attempt.withAnswer(hole);
    const { rule, taught, isAnswered } = questionOf(attempt);
    if (isAnswered) {
      const text = sentences(
        attempt.step.won || t("Well done!"),
        hole !== taught && t("The way that this course teaches uses {hole}.", { hole: taught }),
      );
      state.say({ text, tone: "won" }, { attempt });
      state.finishStep();
      button("next").focus();
    } else {
      const reply = sentences(t("Not that one."), rule);
      state.say({ text: textWithCounts(state), reply, tone: "bad" }, { attempt });
      state.play.markRefused(hole);
    }
  },

  afterChange(state) {
    const { block, helper } = packageMarks(state.attempt);
    const counts = countsOf(state);
    state.announce(sentences(counts, block && blockText(block), helper && helperText(helper)));
  },

  actions: (state) => ({ hint: () => help(state), more: undefined }),

  view(state) {
    const { attempt, answer } = state;
    const { isAnswered } = questionOf(attempt);
    const unused = { disabled: true };
    const row = { undo: unused, redo: unused, hint: { accent: true }, more: unused };
    return {
      message: answer ?? { text: textWithCounts(state) },
      marks: { ...packageMarks(attempt), winner: isAnswered ? [attempt.answer] : [] },
      buttons: arranged(isAnswered ? { main: { next: {} } } : { row, chips: { skip: {} } }),
      status: isAnswered ? "won" : "playing",
    };
  },
};

/**
 * The first press gives the rule, unless a wrong answer has given it. The next names the hole.
 * @param {LessonState} state
 */
function help(state) {
  const { rule, taught, isAnswered } = questionOf(state.attempt);
  const reply = state.answer ? t("Choose {hole}.", { hole: taught }) : rule;
  if (!isAnswered) state.say({ text: textWithCounts(state), reply });
}
