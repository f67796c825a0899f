// Turns an exercise into an attempt at a lesson's step.

import { Attempt, UNSTORED_STEP } from "../../core/attempt.js";
import { readLink } from "../../core/link.js";
import { FIRST_LEVEL } from "../../core/practice/level.js";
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
  const { kind, link, level, target, from = 0 } = exercise;
  const line = /** @type {import("../../core/link.js").Shared} */ (readLink(boards, link));
  const whole = planOf(line.start, line.jumps);
  const { start, jumps, packages } = from ? whole.from(whole.history[from]) : whole;
  const aim = kind === "package"
    ? t("playPackage", { it: dueName({ pack: packages[0] }) })
    : aimOf(line.goal, target);
  /** @type {Step} */
  const step = {
    id: UNSTORED_STEP,
    kind: "play",
    isExercise: true,
    game: { ...start.game(), ...line.goal.field },
    target,
    solution: jumps,
    packages,
    // A round that opens at the first level says how to jump, because the player may be new.
    text: level === FIRST_LEVEL && !index ? t("aim") : sentences(contextOf(exercise, whole), aim),
    aim,
    shows: kind === "package" ? "block" : "nothing",
    showsGoal: kind !== "package",
  };
  const lesson = {
    title: titleOf(exercise),
    summary: "",
    // The lessons' code counts the steps for "Exercise 2 of 5", and plays only the open one.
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

/** @param {Goal} goal */
function aimOf({ exactly, pegs, holes }, target = 1) {
  if (exactly) return t("aimGoal", { n: pegs, hole: holes[0] });
  return target > 1 ? t("aimBest", { n: target }) : t("aimOne");
}

/**
 * Says where an exercise's position comes from.
 * @param {Exercise} exercise
 * @param {Plan} plan
 */
function contextOf({ kind, jump, isTurned, from }, plan) {
  switch (kind) {
    case "ending":
      return t("freshEnding");
    case "mistake":
      if (jump) return t("youPlayed", { jump: jumpText(jump) });
      return isTurned ? t("turnedMistake") : t("oldMistake");
    case "package":
      return "";
    case "plan": {
      if (!from) return t("planFromStart");
      const outline = outlineOf(partsOf(plan));
      return sentences(t("planFromMiddle"), outline && t("remember", { outline }));
    }
  }
}
