// A step may go from choosing a start to drawing a plan, and from there to playing it. Each of these
// phases is an attempt of its own, and all of them have the same place in the lesson.

import { Attempt } from "../../core/attempt.js";
import { Position } from "../../core/position.js";
import { PLANNING_STEP } from "../../store/drawn-plans.js";
import { boards } from "../../ui/boards.js";
import { t } from "../../ui/i18n.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Lesson, Step } from "../../core/attempt.js" */
/** @import { DrawnPlan } from "./drawn-plan.js" */
/** @typedef {Pick<Attempt, "lesson" | "index">} Place */

/** @returns {Lesson} the planning board, as a lesson in which the player chooses any start */
export const planningBoard = () => ({
  title: t("Plan your game"),
  summary: "",
  packages: true,
  isMethod: false,
  isPlanningBoard: true,
  following: null,
  steps: [{
    id: PLANNING_STEP,
    kind: "choose",
    isExercise: true,
    game: { board: "english", start: null, jumps: [] },
    solution: [],
    packages: [],
    shows: "nothing",
    text: t("Choose the hole that will be empty."),
    then: t(
      "Cut the pegs into Threes, Sixes, Ls and single jumps. To mark one, press its holes or drag across them.",
    ),
    won: t("You won with a plan of your own!"),
  }],
});

/**
 * @param {Place} place
 * @param {Partial<Step>} changes
 */
const withStep = ({ lesson, index }, changes) =>
  Attempt.begin(lesson, index, boards, { ...lesson.steps[index], ...changes });

/**
 * @param {Place} place
 * @param {Board} board
 */
export const choosing = (place, board) =>
  withStep(place, { game: new Position(board, board.holes).game() });

/**
 * What a step becomes once its start is chosen. The start is added to the id, so that each keeps a plan
 * and a game of its own. A win is still recorded under the part before the colon.
 * @param {Place} place
 * @param {Position} start
 * @returns {Partial<Step>}
 */
function withStart({ lesson, index }, start) {
  const { id, kind, then: text } = lesson.steps[index];
  if (kind !== "choose") return {};
  return {
    id: `${id}:${lesson.isPlanningBoard ? start.key : start.empty[0]}`,
    game: start.game(),
    text,
    aim: t("Mark the next block. Check says whether a win is left, and Hint helps you on."),
  };
}

/**
 * @param {Place} place
 * @param {Position} start
 */
export function planning(place, start) {
  const isPlayedNext = place.lesson.steps[place.index].kind !== "plan";
  return withStep(place, { ...withStart(place, start), kind: "plan", isPlayedNext });
}

/**
 * @param {Place} place
 * @param {DrawnPlan} drawn one that wins
 */
export function playing(place, drawn) {
  const { jumps: solution = [], packages = [] } = drawn.win ?? {};
  return withStep(place, {
    ...withStart(place, drawn.start),
    kind: "play",
    solution,
    packages,
    free: false,
    shows: "helper",
    text: t("Now play your plan, one tinted block at a time."),
    aim: undefined,
    isOwnPlan: true,
  });
}

/**
 * The phase of a step that an address stands for.
 * @param {Attempt} attempt the step as it begins
 * @param {string[]} jumps
 * @param {DrawnPlan} [plan]
 * @returns {[Attempt, string[], DrawnPlan?]}
 */
export function phaseAt(attempt, jumps, plan) {
  const { step, puzzle: { start } } = attempt;
  if (plan && canBeDrawn(attempt, plan.start)) {
    const isPlayed = jumps.length && step.kind !== "plan" && plan.win;
    return isPlayed
      ? [playing(attempt, plan), jumps, plan]
      : [planning(attempt, plan.start), [], plan];
  }
  // A game with no plan has its start in its first jump, which lands in the hole that was chosen.
  const hole = jumps[0]?.split("-")[1];
  if (step.kind !== "choose" || !start.has(hole)) return [attempt, jumps];
  const chosen = withStart(attempt, Position.without(start.board, hole));
  return [
    withStep(attempt, { ...chosen, kind: "play", aim: undefined, free: true, draws: true }),
    jumps,
  ];
}

/**
 * @param {Attempt} attempt
 * @param {Position} start
 */
function canBeDrawn({ lesson, step, puzzle }, start) {
  if (step.kind !== "choose") {
    return (step.kind === "plan" || step.draws) && start.key === puzzle.start.key;
  }
  return lesson.isPlanningBoard || start.board === puzzle.start.board && start.isFullBoard;
}
