// Draws a step: its board, its message and its buttons.

import { marksOfReason } from "../core/reason.js";
import { find, setText, setVisible } from "../ui/dom.js";
import { drawMessage } from "../ui/message.js";
import { drawSaveStatus, progressSavedText } from "../ui/save-status.js";
import { drawPlay } from "../play/draw.js";
import { introduction } from "./lesson-messages.js";
import { drawPlanning } from "./planning/draw.js";

/** @import { StepState } from "./step-state.js" */

/** @param {StepState} state */
export function drawStep(state) {
  const { play, attempt, game, settings, saveStatus } = state;
  const view = state.kind.view(state);
  drawPlay(play, { ...view, marks: { ...commonMarks(state), ...view.marks } }, settings);
  drawMessage(view.message);
  drawPlanning(state.planner);
  // There are no jumps to type or to list on a board whose pegs do not move.
  setVisible(find("#keyboard-menu"), !view.isLocked);
  setText(find("#goal"), introduction(attempt, game));
  drawSaveStatus(saveStatus, progressSavedText(saveStatus));
}

/**
 * @param {StepState} state
 * @returns {import("../board/marks.js").Marks}
 */
function commonMarks(state) {
  const { colours, marked, showsGoal } = state.attempt.step;
  // If the goal has several pegs, marking all of them would distract from the few that are to go.
  const hidesGoal = state.game.goal.holes.length > 1 && !showsGoal;
  return {
    ...marksOfReason(state.reason),
    colours: colours ?? undefined,
    ...hidesGoal && { target: [], winner: [] },
    ...marked && { target: marked.split(" ") },
  };
}
