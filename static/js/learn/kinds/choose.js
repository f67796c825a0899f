// A full board, on which the player chooses the empty hole. The step then becomes a whole game from
// that start, with help.

import { Attempt } from "../../core/attempt.js";
import { boards } from "../../game/load-parts.js";
import { state } from "../../game/state.js";
import { attemptOf } from "../lesson-messages.js";
import { openAttempt } from "../open-attempt.js";

/** @import { Step } from "../../core/attempt.js" */

/** @type {import("./step-kinds.js").StepKind} */
export const choose = {
  mode: "looking",
  press: (hole) => openAttempt(withEmpty(attemptOf(state), hole), "playing"),

  // A game's first jump lands in the hole that was chosen, so the address need not name it.
  resume(attempt, [first]) {
    const hole = first?.split("-")[1];
    return attempt.puzzle.start.has(hole) ? withEmpty(attempt, hole) : attempt;
  },

  afterChange() {},
  actions: {},
  message: (state) => ({ text: attemptOf(state).step.text }),
  marks: () => ({}),
  buttons: () => ({ skip: {} }),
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
