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
function openStep(state, index) {
  const { lesson, puzzle: { start: { board } } } = state.attempt;
  if (lesson.steps[index].kind === "choose") state.open(choosing({ lesson, index }, board));
  else state.open(Attempt.begin(lesson, index, boards));
}

/**
 * The actions that lead to another step, or to another phase of this one. Back leads from a game to
 * its plan.
 * @param {LessonState} state
 * @returns {import("../ui/actions.js").Actions}
 */
export function navigationActions(state) {
  const { attempt, game, drawnPlan } = state;
  const draw = () => state.open(planning(attempt, attempt.puzzle.start), [], drawnPlan);
  function next() {
    const { index, path } = onwardOf(attempt);
    if (index === undefined) goTo(path ?? "");
    else openStep(state, index);
  }
  return {
    "step": (index) => openStep(state, Number(index)),
    "next": next,
    "skip": next,
    "draw-plan": draw,
    "back": attempt.step.isOwnPlan && !game.isWon ? draw : undefined,
    "choose-again"() {
      state.beforeChoice = [attempt, game.playedJumps, drawnPlan];
      openStep(state, attempt.index);
    },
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
