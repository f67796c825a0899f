// Moves between a lesson's steps. The player can open, skip or repeat any of them.

import { Attempt } from "../core/attempt.js";
import { boards } from "../ui/boards.js";
import { t } from "../ui/i18n.js";
import { goTo } from "../ui/places.js";
import { cardPathOf } from "./lesson-messages.js";

/** @import { LessonState } from "./lesson-state.js" */

/**
 * @param {LessonState} state
 * @param {number} index
 */
export const openStep = (state, index) =>
  state.open(Attempt.begin(state.attempt.lesson, index, boards));

/**
 * Where the Next button leads: to a step of this lesson, or else to another page.
 * @param {Attempt} attempt
 * @returns {{label: string, index?: number, path?: string}}
 */
export function onwardOf(attempt) {
  const { index, isLast, isExcerpt, lesson: { following }, step } = attempt;
  if (isExcerpt) return { label: t("Back to the game"), index };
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
