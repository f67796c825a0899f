// Draws a step: its board, its message and its buttons.

import { button, find, setEnabled, setText, setVisible } from "../ui/dom.js";
import { drawCommon } from "../play/draw.js";
import { attemptOf, introduction } from "./lesson-messages.js";

/** @import { State } from "../game/state.js" */
/** @import { Buttons, StepKind } from "./kinds/step-kinds.js" */

/** The buttons that a kind of step may show, by action. */
const BUTTONS = [
  "undo",
  "restart",
  "choose-again",
  "package-again",
  "back-to-method",
  "hint",
  "next",
  "skip",
  "bring-back",
];

/**
 * @param {State} state
 * @param {StepKind} kind
 */
export function drawStep(state, kind) {
  const [game, buttons] = [kind.gameOnShow?.(state) ?? state.game, kind.buttons(state)];
  drawCommon({ ...state, game }, kind.message(state), {
    ...commonMarks(state),
    ...kind.marks(state),
  });
  find("#game").dataset.status = statusOf(state, buttons);
  setText(find("#goal"), introduction(attemptOf(state), state.game));
  drawButtons(buttons);
}

/**
 * The value of the `data-status` hook. A question counts as won once it is answered.
 * @param {State} state
 * @param {Buttons} buttons
 */
function statusOf({ mode, game, attempt }, { next }) {
  if (mode.name === "playing") return game.status;
  return next && attempt?.step.isExercise ? "won" : "playing";
}

/**
 * @param {State} state
 * @returns {import("../board/marks.js").Marks}
 */
function commonMarks(state) {
  const { colours, marked, showsGoal } = attemptOf(state).step;
  // If the goal has several pegs, marking all of them would distract from the few that are to go.
  const hidesGoal = state.game.goal.holes.length > 1 && !showsGoal;
  return {
    colours: colours ?? undefined,
    ...hidesGoal && { target: [], winner: [] },
    ...marked && { target: marked.split(" ") },
  };
}

/** @param {Buttons} shown */
function drawButtons(shown) {
  for (const action of BUTTONS) {
    const look = shown[action];
    setVisible(button(action), Boolean(look));
    if (!look) continue;
    setEnabled(action, !look.disabled);
    button(action).toggleAttribute("data-repeats", Boolean(look.repeats));
    if (look.label) setText(button(action), look.label);
    if (look.accent !== undefined) button(action).classList.toggle("accent", look.accent);
  }
}
