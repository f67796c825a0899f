// Turns an exercise into an attempt at a lesson's step.

import { Attempt, UNSTORED_STEP } from "../../core/attempt.js";
import { jumpsOfLink, readLink } from "../../core/link.js";
import { FIRST_LEVEL } from "../../core/practice/level.js";
import { lengthOf } from "../../core/practice/round.js";
import { partsOf, planOf } from "../../core/shapes.js";
import { boards } from "../../ui/boards.js";
import { jumpText, sentences, t, tn } from "../../ui/i18n.js";
import { outlineOf } from "../plan-outline.js";
import { dueName } from "../slip-messages.js";

/** @import { Step } from "../../core/attempt.js" */
/** @import { Goal } from "../../core/goal.js" */
/** @import { Plan } from "../../core/plan.js" */
/** @import { Exercise } from "../../core/practice/round.js" */

/**
 * An attempt at the latest exercise of a round.
 * @param {import("../../core/practice/round.js").Round} round
 */
export function attemptIn(round) {
  const index = round.exercises.length - 1;
  const exercise = round.exercises[index];
  const lesson = {
    title: titleOf(exercise),
    summary: "",
    // The lessons' code counts the steps for "Exercise 2 of 5", and plays only the open one.
    steps: Array(lengthOf(round)).fill(stepOf(exercise, index)),
    packages: exercise.kind === "package" || exercise.kind === "plan",
    isMethod: false,
    isRound: true,
    following: null,
  };
  return Attempt.begin(lesson, index, boards);
}

/**
 * @param {Exercise} exercise
 * @param {number} index its place in the round
 * @returns {Step}
 */
function stepOf(exercise, index) {
  const { kind, link, level, target, others, drawn, isGivenUp, from = 0 } = exercise;
  const line = /** @type {import("../../core/link.js").Shared} */ (readLink(boards, link));
  const whole = planOf(line.start, line.jumps);
  const { start, jumps, packages } = from ? whole.from(whole.history[from]) : whole;
  const aim = kind === "package"
    ? t("Play {it}: clear the tinted holes, and leave all other pegs in place.", {
      it: dueName({ pack: packages[0] }),
    })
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
    others: others?.map(jumpsOfLink),
    // A round that opens at the first level says how to jump, because the player may be new.
    text: level === FIRST_LEVEL && !index
      ? t("Jump a peg over another into an empty hole. Leave just one.")
      : sentences(contextOf(exercise, whole), aim),
    aim,
    shows: kind === "package" ? "block" : "nothing",
    showsGoal: kind !== "package",
  };
  if (drawn) {
    const text = isGivenUp
      ? t("Here is one answer. Step through it to see each helper.")
      : t("Draw the blocks that are missing, so that one peg is left. Then press Check.");
    return {
      ...step,
      kind: "plan",
      begun: isGivenUp ? drawn.answer : drawn.given,
      text,
      aim: text,
    };
  }
  const answer = t("Here is the answer. Follow the arrows, or press Redo for each jump.");
  return isGivenUp ? { ...step, shows: "jump", text: answer, aim: answer } : step;
}

/** @param {Exercise} exercise */
function titleOf({ kind, level = 0 }) {
  if (kind === "ending") return t("Ending, level {n}", { n: level });
  if (kind === "planning") return t("Finish this plan");
  return kind === "mistake" ? t("From your game") : t("Refresher");
}

/** @param {Goal} goal */
function aimOf({ exactly, pegs, holes }, target = 1) {
  if (exactly) {
    return tn(
      "Leave just one peg, on {hole}: the marked hole.",
      "Leave a peg on each of the {n} marked holes, and no others.",
      { n: pegs, hole: holes[0] },
    );
  }
  return target > 1
    ? tn(
      "Finish with {n} peg: that is the best possible.",
      "Finish with {n} pegs: that is the best possible.",
      { n: target },
    )
    : t("Leave just one peg.");
}

/**
 * Says where an exercise's position comes from.
 * @param {Exercise} exercise
 * @param {Plan} plan
 */
function contextOf({ kind, jump, isTurned, isChance, from, others }, plan) {
  switch (kind) {
    case "ending":
      return t("This game can still be won, but not with just any jump.");
    case "mistake":
      if (isChance) return t("This is the second chance of a game that you lost.");
      if (jump) {
        return t("In your game you played {jump} here. There is a better jump.", {
          jump: jumpText(jump),
        });
      }
      return isTurned
        ? t("You once went wrong here. The board is now turned or mirrored.")
        : t("You once went wrong here.");
    case "package":
    case "planning":
      return "";
    case "plan": {
      if (others?.length) return t("Play any plan that you learnt for this start.");
      if (!from) return t("Play the plan that you learnt for this start.");
      const outline = outlineOf(partsOf(plan));
      return sentences(
        t("Find your place in the plan."),
        outline && t("Remember: {outline}.", { outline }),
      );
    }
  }
}
