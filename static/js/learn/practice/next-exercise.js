// Chooses the next exercise of a round, and makes it of what the page and the store hold.

import { ONE_PEG } from "../../core/goal.js";
import { readLink, writeLink } from "../../core/link.js";
import { Position } from "../../core/position.js";
import { mistakeExercise, packageExercise, planExercise } from "../../core/practice/exercises.js";
import { isPackage, nextCard } from "../../core/practice/round.js";
import { Puzzle } from "../../core/puzzle.js";
import { pickFrom } from "../../core/random.js";
import { boards, dataIn, startFrom } from "../../ui/boards.js";
import { readPlan } from "../plan-outline.js";
import { BlockSearch } from "../planning/block-search.js";
import { DrawnPlan } from "../planning/drawn-plan.js";
import { writeStretches } from "../planning/plan-link.js";
import { takeEnding } from "./spare-endings.js";

/** @import { Card, MistakeCard } from "../../core/practice/cards.js" */
/** @import { Exercise } from "../../core/practice/round.js" */
/** @import { GameJson } from "../../core/position.js" */

/**
 * The course's steps that teach each refresher, by the id of its card.
 * @type {Record<string, {id: string, game: GameJson, solution: string[]}[]>}
 */
export const REFRESHERS = dataIn("data-refreshers");

/** The player draws this many stretches at first, and one more at each later try, up to the most. */
const [FEWEST_TO_DRAW, MOST_TO_DRAW] = [2, 4];

/**
 * @param {import("../../store/store.js").Store} store
 * @param {Exercise[]} exercises those that the round has had
 * @returns {Exercise}
 */
export function nextExercise(store, exercises) {
  let { mistakes, refreshers } = store.practice.read();
  for (;;) {
    const card = nextCard(exercises, { mistakes, refreshers }, Date.now());
    const exercise = card ? makeExercise(card, refreshers) : takeEnding(store, exercises);
    if (exercise) return exercise;
    // This card cannot be read, perhaps because it is of a board that a later release has added.
    mistakes = mistakes.filter((other) => other !== card);
    refreshers = refreshers.filter((other) => other !== card);
  }
}

/**
 * @param {Card | MistakeCard} card
 * @param {Card[]} refreshers
 * @returns {Exercise | null}
 */
function makeExercise(card, refreshers) {
  if ("target" in card) {
    const stood = readLink(boards, card.id);
    const isReadable = typeof stood !== "string" && (!card.jump || stood.start.allows(card.jump));
    return isReadable ? mistakeExercise(card, stood, Math.random) : null;
  }
  if (card.id === "planning") return planToFinish(card);
  const lines = linesOf(card);
  if (isPackage(card.id)) return packageExercise(card, lines, Math.random);
  const learnt = refreshers.flatMap((each) => linesOf(each).slice(0, 1));
  return lines.length ? planExercise(card, lines[0], learnt, Math.random) : null;
}

/**
 * The lines that a refresher stands for. A plan that is not in the course has its link as its id.
 * @param {Card} card
 */
function linesOf({ id }) {
  if (!Object.hasOwn(REFRESHERS, id)) {
    const read = readPlan(boards, id);
    return read ? [{ start: read.plan.start, goal: read.goal, jumps: read.plan.jumps }] : [];
  }
  return REFRESHERS[id].map((step) => {
    const { start, goal } = /** @type {Puzzle} */ (Puzzle.of(boards, step.game));
    return { start, goal, jumps: step.solution };
  });
}

/**
 * A win in blocks from a random start, with its end left out. Every English start has such a win.
 * @param {Card} card
 * @returns {Exercise}
 */
function planToFinish({ id, tries }) {
  const { board } = startFrom({ board: "english" });
  const search = new BlockSearch(board);
  let plan = new DrawnPlan(Position.without(board, pickFrom(board.holes, Math.random)));
  while (!plan.win) plan = plan.with(pickFrom(search.winningStretches(plan.end), Math.random));
  const given = plan.stretches.slice(0, -Math.min(FEWEST_TO_DRAW + tries, MOST_TO_DRAW));
  return {
    kind: "planning",
    card: id,
    link: writeLink({ start: plan.start, goal: ONE_PEG }, []),
    drawn: { given: writeStretches(given), answer: writeStretches(plan.stretches) },
  };
}
