// Moves between a lesson's steps. The player can open, skip or repeat any of them.

import { Attempt } from "../core/attempt.js";
import { catchNextBack } from "../ui/back-button.js";
import { boards } from "../ui/boards.js";
import { t } from "../ui/i18n.js";
import { goTo } from "../ui/places.js";
import { cardPathOf } from "./lesson-messages.js";
import { choosing, planning, playing } from "./planning/phases.js";

/** @import { LessonState } from "./lesson-state.js" */

/**
 * @param {LessonState} state
 * @param {number} index
 */
export function openStep(state, index) {
  const { lesson, puzzle: { start: { board } } } = state.attempt;
  if (lesson.isPlanningBoard) state.open(choosing(state.attempt, board));
  else state.open(Attempt.begin(lesson, index, boards));
}

/**
 * The actions that lead from one phase of a step to another. Back leads from the game to its plan.
 * @param {LessonState} state
 * @returns {import("../ui/actions.js").Actions}
 */
export function phaseActions(state) {
  const { attempt, drawnPlan } = state;
  const draw = () => state.open(planning(attempt, attempt.puzzle.start), [], drawnPlan);
  return {
    "choose-again": () => openStep(state, attempt.index),
    "draw-plan": draw,
    "back": attempt.step.isOwnPlan && !state.game.isWon ? draw : undefined,
    "play-plan"() {
      if (!drawnPlan?.win) return;
      state.open(playing(attempt, drawnPlan), [], drawnPlan);
      catchNextBack();
    },
  };
}

/**
 * Where the Next button leads: to a step of this lesson, or else to another page.
 * @param {Attempt} attempt
 * @returns {{label: string, index?: number, path?: string}}
 */
export function onwardOf(attempt) {
  const { index, isLast, isExcerpt, lesson: { following, isPlanningBoard }, step } = attempt;
  if (isExcerpt) return { label: t("Back to the game"), index };
  if (isPlanningBoard) return { label: t("Plan another start"), index };
  if (!isLast) return { label: t("Next step"), index: index + 1 };
  if (following) return { label: t("Next lesson"), path: `learn/${following}` };
  if (step.kind === "memory") return { label: t("Print the plan"), path: cardPathOf(attempt) };
  return { label: t("All lessons"), path: "learn" };
}

/** @param {LessonState} state */
export function next(state) {
  const { index, path } = onwardOf(state.attempt);
  if (index === undefined) goTo(path ?? "");
  else openStep(state, index);
}
