// Draws a step: its board, its message and its buttons.

import { marksOfReason } from "../core/reason.js";
import { setAttribute } from "../board/markup.js";
import { buttonFor, find, make, setChildren, setText, setVisible } from "../ui/dom.js";
import { drawMessage } from "../ui/message.js";
import { drawSaveStatus, progressSavedText } from "../ui/save-status.js";
import { drawPlay } from "../play/draw.js";
import { introduction } from "./lesson-messages.js";
import { stretchTitle } from "./planning/texts.js";

/** @import { StepState } from "./step-state.js" */

/** @param {StepState} state */
export function drawStep(state) {
  const { play, attempt, game, settings, saveStatus, view } = state;
  drawPlay(play, { ...view, marks: { ...commonMarks(state), ...view.marks } }, settings);
  drawMessage(view.message);
  drawPlanning(state);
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

/**
 * Draws the list of a plan's stretches, and the planning board's hooks.
 * @param {StepState} state
 */
function drawPlanning({ planner }) {
  const { plan, screen, chosen } = planner ?? {};
  setAttribute(find("#game"), "data-planning", screen?.name);
  setAttribute(find(".panel"), "data-plan", screen?.name === "checked" && screen.verdict.result);
  const list = find("#stretches");
  const items = plan?.stretches.map(({ kind }, n) => ({ n, kind, title: stretchTitle(plan, n) }));
  setChildren(list, items ?? [], ({ n, kind, title }) => {
    const item = buttonFor("choose-stretch", n, make("b", `${n + 1}`));
    item.classList.add(kind);
    item.ariaLabel = item.title = title;
    return make("li", item);
  });
  const current = screen?.name === "stepping" ? screen.index : chosen;
  list.querySelectorAll("button").forEach((item, n) => item.ariaPressed = String(n === current));
}
