// A question whose answer is a hole, such as a package's helper. The player points at it.

import { HELP } from "../../core/attempt.js";
import { arranged } from "../../ui/buttons.js";
import { button } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { blockText, countsOf, helperText } from "../lesson-messages.js";
import { lookingView } from "./looking.js";

/** @import { Attempt, Step } from "../../core/attempt.js" */
/** @import { LessonState } from "../lesson-state.js" */

/** @param {Attempt} attempt */
const questionOf = ({ step }) => /** @type {Step & {answers: string, wrong: string}} */ (step);

/** @param {Attempt} attempt */
const answersOf = (attempt) => questionOf(attempt).answers.split(" ");

/** @param {Attempt} attempt */
const isAnswered = (attempt) => answersOf(attempt).includes(attempt.answer ?? "");

/** @param {LessonState} state */
const questionText = ({ attempt, game }) => sentences(attempt.step.text, countsOf(attempt, game));

/**
 * The marks of the package that the question is about. The right answer reveals them all.
 * @param {Attempt} attempt
 */
function packageMarks(attempt) {
  const { packages: [pack], shows } = attempt.step;
  const stage = isAnswered(attempt) ? HELP.helper : HELP[shows];
  return {
    block: stage >= HELP.block ? pack?.block : undefined,
    helper: stage >= HELP.helper ? pack?.helper ?? undefined : undefined,
  };
}

/** @type {import("./step-kinds.js").StepKind<LessonState>} */
export const point = {
  press(state, hole) {
    if (isAnswered(state.attempt)) return;
    const attempt = state.attempt.withAnswer(hole);
    const { id, won, wrong } = questionOf(attempt);
    if (isAnswered(attempt)) {
      state.markDone(id);
      const [taught] = answersOf(attempt);
      const text = sentences(
        won || t("Well done!"),
        hole !== taught && t("The way that this course teaches uses {hole}.", { hole: taught }),
      );
      state.say({ text, tone: "won" }, { attempt });
      button("next").focus();
    } else {
      const reply = sentences(t("Not that one."), wrong);
      state.say({ text: questionText(state), reply, tone: "bad" }, { attempt });
      state.play.markRefused(hole);
    }
  },

  afterChange(state) {
    const { block, helper } = packageMarks(state.attempt);
    const counts = countsOf(state.attempt, state.game);
    state.announce(sentences(counts, block && blockText(block), helper && helperText(helper)));
  },

  actions: (state) => ({ hint: () => help(state), more: undefined }),

  view(state) {
    const { attempt, answer } = state;
    const isDone = isAnswered(attempt);
    return lookingView({
      message: answer ?? { text: questionText(state) },
      marks: { ...packageMarks(attempt), winner: isDone ? [attempt.answer] : [] },
      buttons: arranged(
        isDone ? { main: { next: {} } } : {
          row: {
            undo: { disabled: true },
            redo: { disabled: true },
            hint: { accent: true },
            more: { disabled: true },
          },
          chips: { skip: {} },
        },
      ),
      status: isDone ? "won" : "playing",
    });
  },
};

/**
 * The first press gives the rule, unless a wrong answer has given it. The next names the hole.
 * @param {LessonState} state
 */
function help(state) {
  const { attempt, answer } = state;
  if (isAnswered(attempt)) return;
  const reply = answer
    ? t("Choose {hole}.", { hole: answersOf(attempt)[0] })
    : questionOf(attempt).wrong;
  state.say({ text: questionText(state), reply });
}
