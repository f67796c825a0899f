// Moves between a lesson's steps. The player can open, skip or repeat any of them.

import { Attempt } from "../core/attempt.js";
import { ROOT } from "../client/server-client.js";
import { t } from "../ui/i18n.js";
import { boards } from "../game/load-parts.js";
import { state } from "../game/state.js";
import { kindOf } from "./kinds/step-kinds.js";
import { attemptOf, cardPathOf } from "./lesson-messages.js";
import { openAttempt } from "./open-attempt.js";

/**
 * @param {Attempt} attempt
 * @param {string[]} [jumps]
 */
export function open(attempt, jumps = []) {
  const resumed = kindOf(attempt.step).resume?.(attempt, jumps) ?? attempt;
  openAttempt(resumed, kindOf(resumed.step).mode, jumps);
}

/** @param {string | number} index */
export const choose = (index) =>
  open(Attempt.begin(attemptOf(state).lesson, Number(index), boards));

/**
 * Where the Next button leads: to a step of this lesson, or else to another page.
 * @param {Attempt} attempt
 * @returns {{label: string, index?: number, path?: string}}
 */
export function onwardOf(attempt) {
  const { index, isLast, isExcerpt, lesson: { following }, step } = attempt;
  if (isExcerpt) return { label: t("Back to the game"), index };
  if (!isLast) return { label: t("Next"), index: index + 1 };
  if (following) return { label: t("Next lesson"), path: `learn/${following}` };
  if (step.kind === "memory") return { label: t("Get your card"), path: cardPathOf(attempt) };
  return { label: t("All lessons"), path: "learn" };
}

export function next() {
  const { index, path } = onwardOf(attemptOf(state));
  if (index === undefined) location.assign(ROOT + path);
  else choose(index);
}
