// Begins a round, goes from one exercise to the next, and records each result.

import { isNew } from "../../core/practice/cards.js";
import { ROUND_LENGTH } from "../../core/practice/round.js";
import { clearAnnouncement } from "../../ui/announcer.js";
import { find } from "../../ui/dom.js";
import { change } from "../../ui/game-actions.js";
import { sentences } from "../../ui/i18n.js";
import { state, TRANSIENT_DEFAULTS, update } from "../../ui/state.js";
import { introduction } from "../lesson-messages.js";
import { attemptAt } from "./exercise-step.js";
import { nextExercise } from "./next-exercise.js";
import { prepareEndings } from "./spare-endings.js";

/** @import { Exercise, Round } from "../../core/practice/round.js" */
/** @import { State } from "../../ui/state.js" */
/** @import { PracticeStore } from "./practice-store.js" */

/** @param {State} state */
export const storeOf = ({ store }) => /** @type {PracticeStore} */ (store);

/** @param {State} state */
export const roundOf = ({ round }) => /** @type {Round} */ (round);

/** @param {State} state */
export const exerciseOf = (state) => /** @type {Exercise} */ (roundOf(state).exercises.at(-1));

export const keepRound = () => storeOf(state).keepRound(roundOf(state), state.game.playedJumps);

/** Goes on with this tab's round, unless the player comes from a game with a new mistake. */
export function resumeOrBegin() {
  const kept = storeOf(state).unfinishedRound();
  const newest = storeOf(state).practice.read().mistakes.findLast(isNew);
  if (kept && kept.round.time >= (newest?.time ?? 0)) open(kept.round, kept.jumps);
  else beginRound();
}

export function beginRound() {
  const { level, mistakes } = storeOf(state).practice.read();
  // A mistake's time is later than the clock's if the clock has been set back.
  const time = Math.max(Date.now(), ...mistakes.map((card) => card.time));
  openNext({ time, level, exercises: [] });
}

/** An exercise that is left unsolved counts as missed. */
export function next() {
  noteResult("missed");
  const round = roundOf(state);
  if (round.exercises.length < ROUND_LENGTH) return openNext(round);
  update({ ...TRANSIENT_DEFAULTS, mode: { name: "looking" }, round: { ...round, isOver: true } });
  keepRound();
  // The message describes the element that takes the focus, so a screen reader reads it there.
  clearAnnouncement();
  find("#summary").focus({ preventScroll: true });
}

/** @param {Round} round */
function openNext(round) {
  const exercise = nextExercise(storeOf(state).practice, round.exercises);
  open({ ...round, exercises: [...round.exercises, exercise] });
}

/**
 * @param {Round} round
 * @param {string[]} [jumps]
 */
function open(round, jumps) {
  const index = round.exercises.length - 1;
  const attempt = attemptAt(round.exercises[index], index);
  const game = attempt.game(jumps);
  const announcement = sentences(`${attempt.lesson.title}.`, introduction(attempt, game));
  change(game, { announcement, stateChanges: { attempt, round } });
  // Starting the worker takes a moment, so the browser is given the chance to draw first.
  requestAnimationFrame(() => setTimeout(() => prepareEndings(storeOf(state).practice)));
}

/**
 * Records the open exercise's result, unless it has one. A miss is recorded as soon as it happens,
 * so that leaving the page does not hide it.
 * @param {"solved" | "missed"} result
 */
export function noteResult(result) {
  const [{ practice }, round, exercise] = [storeOf(state), roundOf(state), exerciseOf(state)];
  if (exercise.result) return;
  if (exercise.card) practice.noteTry(exercise.card, result === "solved");
  else practice.noteEnding(result === "solved");
  const exercises = round.exercises.with(-1, { ...exercise, result });
  update({ round: { ...round, exercises }, saveStatus: practice.entry.saveStatus });
  keepRound();
}

export function resetPractice() {
  storeOf(state).practice.reset();
  beginRound();
}
