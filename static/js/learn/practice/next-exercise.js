// Chooses the next exercise of a round, and makes it of what the page and the store hold.

import { readLink } from "../../core/link.js";
import { mistakeExercise, packageExercise, planExercise } from "../../core/practice/exercises.js";
import { isPackage, nextCard } from "../../core/practice/round.js";
import { Puzzle } from "../../core/puzzle.js";
import { boards, startFrom } from "../../ui/boards.js";
import { find } from "../../ui/dom.js";
import { readPlan } from "../plan-outline.js";
import { planToFinish } from "./plan-to-finish.js";
import { takeEnding } from "./spare-endings.js";

/** @import { Card, MistakeCard } from "../../core/practice/cards.js" */
/** @import { Exercise } from "../../core/practice/round.js" */
/** @import { GameJson } from "../../core/position.js" */

/**
 * The course's steps that teach each refresher, by the id of its card.
 * @type {Record<string, {id: string, game: GameJson, solution: string[]}[]>}
 */
export const REFRESHERS = JSON.parse(find("#headline").dataset.refreshers ?? "{}");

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
  if (card.id === "planning") {
    return planToFinish(card, startFrom({ board: "english" }).board, Math.random);
  }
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
