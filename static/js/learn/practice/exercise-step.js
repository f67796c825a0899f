// Turns an exercise into an attempt at a lesson's step.

import { Attempt, UNSTORED_STEP } from "../../core/attempt.js";
import { readLink } from "../../core/link.js";
import { ROUND_LENGTH } from "../../core/practice/round.js";
import { partsOf, planOf } from "../../core/shapes.js";
import { jumpText, sentences, t } from "../../ui/i18n.js";
import { boards } from "../../ui/load-parts.js";
import { outlineOf } from "../plan-outline.js";
import { dueName } from "../slip-messages.js";

/** @import { Step } from "../../core/attempt.js" */
/** @import { Goal } from "../../core/goal.js" */
/** @import { Plan } from "../../core/plan.js" */
/** @import { Exercise } from "../../core/practice/round.js" */

/**
 * @param {Exercise} exercise
 * @param {number} index its place in the round
 */
export function attemptAt(exercise, index) {
  const { kind, link, target, from = 0 } = exercise;
  const line = /** @type {import("../../core/link.js").Shared} */ (readLink(boards, link));
  const whole = planOf(line.start, line.jumps);
  const { start, jumps, packages } = from ? whole.from(whole.history[from]) : whole;
  /** @type {Step} */
  const step = {
    id: UNSTORED_STEP,
    kind: "play",
    isExercise: true,
    game: { ...start.game(), ...line.goal.field },
    target,
    solution: jumps,
    packages,
    text: taskOf(exercise, whole, line.goal),
    shows: kind === "package" ? "block" : "nothing",
    showsGoal: kind !== "package",
  };
  const lesson = {
    title: titleOf(exercise),
    summary: "",
    // The other exercises may not have been chosen yet. Only their number is of any use here.
    steps: Array(ROUND_LENGTH).fill(step),
    packages: kind === "package" || kind === "plan",
    isMethod: false,
    following: null,
  };
  return Attempt.begin(lesson, index, boards);
}

/** @param {Exercise} exercise */
function titleOf({ kind, level = 0 }) {
  if (kind === "ending") return t("endingAtLevel", { n: level });
  return kind === "mistake" ? t("yourMistake") : t("refresher");
}

/**
 * @param {Exercise} exercise
 * @param {Plan} plan
 * @param {Goal} goal
 */
function taskOf({ kind, level, jump, isTurned, from, target = 1 }, plan, goal) {
  const aim = goal.exactly
    ? t("aimGoal", { n: goal.pegs, hole: goal.holes[0] })
    : target > 1
    ? t("aimBest", { n: target })
    : t("aimOne");
  switch (kind) {
    case "ending":
      return level === 1 ? t("aim") : sentences(t("freshEnding"), aim);
    case "mistake":
      if (jump) return sentences(t("youPlayed", { jump: jumpText(jump) }), aim);
      return sentences(isTurned ? t("turnedMistake") : t("oldMistake"), aim);
    case "package":
      return t("playPackage", { it: dueName({ pack: plan.packages[0] }) });
    case "plan": {
      const outline = outlineOf(partsOf(plan));
      if (!from) return sentences(t("planFromStart"), aim);
      return sentences(t("planFromMiddle"), outline && t("remember", { outline }));
    }
  }
}
