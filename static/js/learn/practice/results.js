// Records how each exercise has gone.

import { keepRound } from "./kept-round.js";

/** @import { PracticeState } from "./practice-state.js" */

/**
 * Records the open exercise's result, unless it has one. A miss is recorded as soon as it happens,
 * so that leaving the page does not hide it.
 * @param {PracticeState} state
 * @param {"solved" | "missed"} result
 */
export function noteResult(state, result) {
  const { store: { practice }, exercise } = state;
  if (exercise.result) return;
  if (state.round.missed) return changeExercise(state, { result });
  if (exercise.card) practice.noteTry(exercise.card, result === "solved");
  else practice.noteEnding(result === "solved");
  changeExercise(state, { result });
}

/**
 * A line that slips may still reach the aim, and is then accepted. But the refresher comes back
 * sooner all the same, and so does the package in which the slip was made.
 * @param {PracticeState} state
 * @param {import("../../core/slip.js").Slip} slip
 */
export function noteSlip(state, { pack }) {
  if (state.round.missed || state.exercise.isGivenUp) return;
  const { store: { practice }, exercise: { card = "" } } = state;
  practice.noteTry(card, false);
  practice.bringBackSooner([pack?.kind]);
  changeExercise(state, { hasSlipped: true });
}

/**
 * @param {PracticeState} state
 * @param {Partial<PracticeState["exercise"]>} changes
 */
export function changeExercise(state, changes) {
  const { round, exercise } = state;
  state.round = { ...round, exercises: round.exercises.with(-1, { ...exercise, ...changes }) };
  state.update({});
  state.updateSaveStatus();
  keepRound(state);
}
