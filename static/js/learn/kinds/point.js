// A question whose answer is a hole, such as a package's helper. The player points at it.

import { HELP } from "../../core/attempt.js";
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
      const text = sentences(t("Not that one."), wrong, countsOf(attempt, state.game));
      state.say({ text, tone: "bad" }, { attempt });
      state.play.markRefused(hole);
    }
  },

  afterChange(state) {
    const { block, helper } = packageMarks(state.attempt);
    const counts = countsOf(state.attempt, state.game);
    state.announce(sentences(counts, block && blockText(block), helper && helperText(helper)));
  },

  actions: (state) => ({ hint: () => help(state) }),

  view({ attempt, game, answer }) {
    const isDone = isAnswered(attempt);
    return lookingView({
      message: answer ?? { text: sentences(attempt.step.text, countsOf(attempt, game)) },
      marks: { ...packageMarks(attempt), winner: isDone ? [attempt.answer] : [] },
      buttons: isDone ? { next: {} } : { hint: {}, skip: {} },
      status: isDone ? "won" : "playing",
    });
  },
};

/**
 * The first press gives the rule, unless a wrong answer has given it. The next names the hole.
 * @param {LessonState} state
 */
function help(state) {
  const { attempt, game, answer } = state;
  if (isAnswered(attempt)) return;
  const text = answer
    ? t("Choose {hole}.", { hole: answersOf(attempt)[0] })
    : questionOf(attempt).wrong;
  state.say({ text: sentences(text, countsOf(attempt, game)) });
}
