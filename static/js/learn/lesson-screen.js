// Draws the whole of a lesson's page from the state.

import {
  button,
  buttonFor,
  find,
  setChildren,
  setEnabled,
  setText,
  setVisible,
} from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { drawCommon } from "../ui/render/common.js";
import { kindOf } from "./kinds/step-kinds.js";
import { attemptOf, introduction } from "./lesson-messages.js";
import { onwardOf } from "./navigation.js";

/** @import { State } from "../ui/state.js" */
/** @import { Buttons } from "./kinds/step-kinds.js" */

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

/** @param {State} state */
export function render(state) {
  const attempt = attemptOf(state);
  const kind = kindOf(attempt.step);
  const [game, buttons] = [kind.gameOnShow?.(state) ?? state.game, kind.buttons(state)];
  drawCommon({ ...state, game }, kind.message(state), {
    ...commonMarks(state),
    ...kind.marks(state),
  });
  find("#game").dataset.status = statusOf(state, buttons);
  drawTitle(attempt.lesson.title);
  setText(find("#goal"), introduction(attempt, state.game));
  drawStepDots(state);
  drawButtons(buttons);
  setText(button("next"), onwardOf(attempt).label);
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

/** @param {string} title */
function drawTitle(title) {
  setText(find("#lesson h1"), title);
  setText(find("title"), `${title} · ${find(".brand").textContent}`);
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

/** @param {State} state */
function drawStepDots(state) {
  const [{ lesson: { steps }, index }, { done }] = [attemptOf(state), state.store.course];
  const row = find("#steps");
  setChildren(
    row,
    steps.length > 1 ? [...steps.keys()] : [],
    (n) => buttonFor("step", n, String(n + 1)),
  );
  [...row.children].forEach((dot, n) => {
    const [isDone, place] = [done.includes(steps[n].id), { n: n + 1, total: steps.length }];
    dot.classList.toggle("done", isDone);
    dot.ariaLabel = isDone ? t("stepDone", place) : t("step", place);
    dot.ariaCurrent = n === index ? "step" : null;
  });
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
