// Chooses the next exercise of a round, and makes it of what the page and the store hold.

import { readLink } from "../../core/link.js";
import { mistakeExercise, packageExercise, planExercise } from "../../core/practice/exercises.js";
import { isPackage, nextCard } from "../../core/practice/round.js";
import { Puzzle } from "../../core/puzzle.js";
import { planOf } from "../../core/shapes.js";
import { boards } from "../../ui/boards.js";
import { find } from "../../ui/dom.js";
import { readPlan } from "../plan-outline.js";
import { takeEnding } from "./spare-endings.js";

/** @import { Card, MistakeCard } from "../../core/practice/cards.js" */
/** @import { Exercise } from "../../core/practice/round.js" */
/** @import { GameJson } from "../../core/position.js" */

/**
 * The course's steps that teach each refresher, by the id of its card.
 * @type {Record<string, {id: string, game: GameJson, solution: string[]}[]>}
 */
export const REFRESHERS = JSON.parse(find("#headline").dataset.refreshers ?? "");

/**
 * @param {import("../../store/practice.js").Practice} practice
 * @param {Exercise[]} exercises those that the round has had
 * @returns {Exercise}
 */
export function nextExercise(practice, exercises) {
  let { mistakes, refreshers } = practice.read();
  for (;;) {
    const card = nextCard(exercises, { mistakes, refreshers }, Date.now());
    const exercise = card ? makeExercise(card) : takeEnding(practice);
    if (exercise) return exercise;
    // This card cannot be read, perhaps because it is of a board that a later release has added.
    mistakes = mistakes.filter((other) => other !== card);
    refreshers = refreshers.filter((other) => other !== card);
  }
}

/**
 * @param {Card | MistakeCard} card
 * @returns {Exercise | null}
 */
function makeExercise(card) {
  if ("target" in card) {
    const stood = readLink(boards, card.id);
    const isReadable = typeof stood !== "string" && stood.start.allows(card.jump);
    return isReadable ? mistakeExercise(card, stood, Math.random) : null;
  }
  const lines = (Object.hasOwn(REFRESHERS, card.id) ? REFRESHERS[card.id] : []).map((step) => {
    const { start, goal } = /** @type {Puzzle} */ (Puzzle.of(boards, step.game));
    return { start, goal, jumps: step.solution };
  });
  if (isPackage(card.id)) return packageExercise(card, lines, Math.random);
  // A plan that is not in the course has its link as its id.
  const [line] = lines;
  const learnt = line
    ? { plan: planOf(line.start, line.jumps), goal: line.goal }
    : readPlan(boards, card.id);
  return learnt && planExercise(card, learnt, Math.random);
}
