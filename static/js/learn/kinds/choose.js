// A full board, on which the player chooses the empty hole. The step then becomes a whole game from
// that start, with help.

import { Attempt } from "../../core/attempt.js";
import { boards } from "../../ui/boards.js";
import { arranged } from "../../ui/buttons.js";
import { lookingView } from "./looking.js";

/** @import { Step } from "../../core/attempt.js" */
/** @import { LessonState } from "../lesson-state.js" */

/** @type {import("./step-kinds.js").StepKind<LessonState>} */
export const choose = {
  press: (state, hole) => state.open(withEmpty(state.attempt, hole)),

  // A game's first jump lands in the hole that was chosen, so the address need not name it.
  resume(attempt, [first]) {
    const hole = first?.split("-")[1];
    return attempt.puzzle.start.has(hole) ? withEmpty(attempt, hole) : attempt;
  },

  afterChange() {},
  actions: () => ({}),
  view: ({ attempt }) =>
    lookingView({
      message: { text: attempt.step.text },
      buttons: arranged({ chips: { skip: {} } }),
    }),
};

/**
 * @param {Attempt} attempt
 * @param {string} hole
 */
function withEmpty({ lesson, index, step, puzzle: { start: { board } } }, hole) {
  return Attempt.begin(lesson, index, boards, {
    ...step,
    // The hole is added to the id, so that each start keeps an unfinished game of its own. A win is
    // still recorded under the step's own id, which is the part before the colon.
    id: `${step.id}:${hole}`,
    kind: "play",
    game: { ...step.game, start: board.holes.filter((other) => other !== hole) },
    text: /** @type {Step & {then: string}} */ (step).then,
    free: true,
  });
}
