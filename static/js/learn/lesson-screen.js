// Draws the whole of a lesson's page from the state.

import { button, buttonFor, find, setChildren, setText } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { onwardOf } from "./navigation.js";
import { drawStep } from "./step-screen.js";

/** @import { LessonState } from "./lesson-state.js" */

/** @param {LessonState} state */
export function drawLesson(state) {
  const { attempt } = state;
  drawStep(state);
  setText(find("#score b"), attempt.lesson.title);
  setText(find("title"), `${attempt.lesson.title} · ${find(".brand").textContent}`);
  drawStepDots(state);
  setText(find("#standing"), standingOf(state));
  const choice = document.querySelector("#board-choice");
  if (choice instanceof HTMLSelectElement) choice.value = attempt.puzzle.start.board.id;
  setText(button("next"), onwardOf(attempt).label);
}

/** @param {LessonState} state */
function standingOf({ attempt, planner, game }) {
  if (!attempt.lesson.isPlanningBoard || attempt.step.kind === "choose") return "";
  if (!planner) return tn("{n} peg left", "{n} pegs left", { n: game.position.pegs.size });
  return tn("{n} peg in no block", "{n} pegs in no block", { n: planner.plan.leftOver.pegs.size });
}

/** @param {LessonState} state */
function drawStepDots(state) {
  const [{ lesson: { steps }, index }, { done }] = [state.attempt, state.store.course];
  const row = find("#steps");
  setChildren(
    row,
    steps.length > 1 ? [...steps.keys()] : [],
    (n) => buttonFor("step", n, String(n + 1)),
  );
  [...row.children].forEach((dot, n) => {
    const [isDone, place] = [done.includes(steps[n].id), { n: n + 1, total: steps.length }];
    dot.classList.toggle("done", isDone);
    dot.ariaLabel = isDone
      ? t("Step {n} of {total}, done", place)
      : t("Step {n} of {total}", place);
    dot.ariaCurrent = n === index ? "step" : null;
  });
}
