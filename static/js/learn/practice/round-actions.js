// Begins a round, and goes from one exercise to the next.

import { isNew } from "../../core/practice/cards.js";
import { ROUND_LENGTH } from "../../core/practice/round.js";
import { afterDrawing, focusBoard } from "../../ui/dom.js";
import { sentences } from "../../ui/i18n.js";
import { introduction } from "../lesson-messages.js";
import { attemptIn } from "./exercise-step.js";
import { keptRound } from "./kept-round.js";
import { nextExercise } from "./next-exercise.js";
import { noteResult } from "./results.js";
import { prepareEndings } from "./spare-endings.js";

/** @import { Round } from "../../core/practice/round.js" */
/** @import { Practice } from "../../store/practice.js" */
/** @import { PracticeState } from "./practice-state.js" */

/**
 * The round to open the page with. That is this tab's own, unless the player comes from a game with
 * a new mistake.
 * @param {Practice} practice
 * @returns {{round: Round, jumps?: string[]}}
 */
export function firstRound(practice) {
  const [kept, { games, mistakes }] = [keptRound(), practice.read()];
  const hasNewMistake = games.at(-1) !== kept?.round.latestGame && mistakes.some(isNew);
  return kept && (kept.round.isOver || !hasNewMistake) ? kept : { round: newRound(practice) };
}

/** @param {Practice} practice */
function newRound(practice) {
  const { level, games } = practice.read();
  return withNextExercise(practice, {
    time: Date.now(),
    level,
    latestGame: games.at(-1),
    exercises: [],
  });
}

/**
 * @param {Practice} practice
 * @param {Round} round
 */
const withNextExercise = (practice, round) => ({
  ...round,
  exercises: [...round.exercises, nextExercise(practice, round.exercises)],
});

/** @param {PracticeState} state */
export const beginRound = (state) => open(state, newRound(state.store.practice));

/**
 * An exercise that is left unsolved counts as missed.
 * @param {PracticeState} state
 */
export function next(state) {
  noteResult(state, "missed");
  const { round, store } = state;
  if (round.exercises.length === ROUND_LENGTH) {
    state.round = { ...round, isOver: true };
    return state.change({ game: state.game });
  }
  open(state, withNextExercise(store.practice, round));
  // A key that is held down on Give up would otherwise give up the whole round.
  focusBoard();
}

/**
 * @param {PracticeState} state
 * @param {Round} round
 */
function open(state, round) {
  Object.assign(state, { round, attempt: attemptIn(round) });
  showExercise(state);
}

/**
 * Puts the round's latest exercise on the board. If the round is over, its summary covers that.
 * @param {PracticeState} state
 * @param {string[]} [jumps]
 */
export function showExercise(state, jumps) {
  const { round, attempt, exercise: { jump }, store } = state;
  const game = attempt.game(jumps);
  // A new mistake is shown with its jump, and the player may yet go back to that game.
  if (jump) store.answers.notePosition(game.start.after(jump));
  const announcement = sentences(`${attempt.lesson.title}.`, introduction(attempt, game));
  state.change(round.isOver ? { game } : { game, announcement });
  afterDrawing(() => prepareEndings(store.practice));
}

/** @param {PracticeState} state */
export function resetPractice(state) {
  state.store.practice.reset();
  beginRound(state);
}
