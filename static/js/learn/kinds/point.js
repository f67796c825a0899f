// A question whose answer is a hole, such as a package's helper. The player points at it.

import { HELP } from "../../core/attempt.js";
import { announce, say } from "../../ui/announcer.js";
import { button } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { markRefused } from "../../play/play.js";
import { state } from "../../game/state.js";
import { attemptOf, blockText, countsOf, helperText } from "../lesson-messages.js";

/** @import { Attempt, Step } from "../../core/attempt.js" */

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

/** @type {import("./step-kinds.js").StepKind} */
export const point = {
  mode: "looking",

  press(hole) {
    if (isAnswered(attemptOf(state))) return;
    const attempt = attemptOf(state).withAnswer(hole);
    const { id, won, wrong } = questionOf(attempt);
    if (isAnswered(attempt)) {
      state.store.course.markDone(id);
      const [taught] = answersOf(attempt);
      const text = sentences(
        won || t("Well done!"),
        hole !== taught && t("The way that this course teaches uses {hole}.", { hole: taught }),
      );
      say({ text, tone: "won" }, { attempt });
      button("next").focus();
    } else {
      say({ text: sentences(t("Not that one."), wrong, counts()), tone: "bad" }, { attempt });
      markRefused(hole);
    }
  },

  afterChange() {
    const { block, helper } = packageMarks(attemptOf(state));
    announce(sentences(counts(), block && blockText(block), helper && helperText(helper)));
  },

  actions: {
    // The first press gives the rule, unless a wrong answer has given it. The next names the hole.
    hint() {
      const attempt = attemptOf(state);
      if (isAnswered(attempt)) return;
      const text = state.answerMessage
        ? t("Choose {hole}.", { hole: answersOf(attempt)[0] })
        : questionOf(attempt).wrong;
      say({ text: sentences(text, counts()) });
    },
  },

  message: (state) =>
    state.answerMessage ?? { text: sentences(attemptOf(state).step.text, counts()) },

  marks(state) {
    const attempt = attemptOf(state);
    const winner = isAnswered(attempt) ? [attempt.answer] : [];
    return { ...packageMarks(attempt), winner, movable: [] };
  },

  buttons: (state) => isAnswered(attemptOf(state)) ? { next: {} } : { hint: {}, skip: {} },
};

const counts = () => countsOf(attemptOf(state), state.game);
