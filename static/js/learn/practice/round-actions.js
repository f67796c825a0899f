// Begins a round, goes from one exercise to the next, and records each result.

import { isNew } from "../../core/practice/cards.js";
import { ROUND_LENGTH } from "../../core/practice/round.js";
import { clearAnnouncement } from "../../ui/announcer.js";
import { find, focusBoard } from "../../ui/dom.js";
import { change } from "../../game/game-actions.js";
import { sentences } from "../../ui/i18n.js";
import { state, TRANSIENT_DEFAULTS, update } from "../../game/state.js";
import { setHash } from "../address.js";
import { introduction } from "../lesson-messages.js";
import { attemptAt } from "./exercise-step.js";
import { nextExercise } from "./next-exercise.js";
import { prepareEndings } from "./spare-endings.js";

/** @import { Exercise, Round } from "../../core/practice/round.js" */
/** @import { State } from "../../game/state.js" */
/** @import { PracticeStore } from "./kept-round.js" */

/** @param {State} state */
export const storeOf = ({ store }) => /** @type {PracticeStore} */ (store);

/** @param {State} state */
export const roundOf = ({ round }) => /** @type {Round} */ (round);

/** @param {State} state */
export const exerciseOf = (state) => /** @type {Exercise} */ (roundOf(state).exercises.at(-1));

/**
 * The address ends with this while a round's summary is on show. A reload or a change of language
 * then shows the summary again, whereas a link to Practice begins a new round.
 */
const SUMMARY = "#done";

export function keepRound() {
  const round = roundOf(state);
  storeOf(state).keepRound(round, state.game.playedJumps);
  setHash(round.isOver ? SUMMARY : "");
}

/** Goes on with this tab's round, unless the player comes from a game with a new mistake. */
export function resumeOrBegin() {
  const kept = storeOf(state).keptRound();
  if (!kept) return beginRound();
  const { round, jumps } = kept;
  const { games, mistakes } = storeOf(state).practice.read();
  const hasNewMistake = games.at(-1) !== round.latestGame && mistakes.some(isNew);
  const goesOn = round.isOver ? location.hash === SUMMARY : !hasNewMistake;
  if (!goesOn) return beginRound();
  open(round, jumps);
  if (round.isOver) showSummary();
}

export function beginRound() {
  const { level, games } = storeOf(state).practice.read();
  openNext({ time: Date.now(), level, latestGame: games.at(-1), exercises: [] });
}

/** An exercise that is left unsolved counts as missed. */
export function next() {
  noteResult("missed");
  const round = roundOf(state);
  if (round.exercises.length === ROUND_LENGTH) return showSummary();
  openNext(round);
  // A key that is held down on Give up would otherwise give up the whole round.
  focusBoard();
}

function showSummary() {
  const round = { ...roundOf(state), isOver: true };
  update({ ...TRANSIENT_DEFAULTS, mode: { name: "looking" }, round });
  keepRound();
  // The message describes the element that takes the focus, so a screen reader reads it there. What
  // was announced of the last exercise is out of date.
  queueMicrotask(clearAnnouncement);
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
  // A new mistake is shown with its jump, and the player may yet go back to that game.
  const { jump } = round.exercises[index];
  if (jump) state.store.answers.notePosition(game.start.after(jump));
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
  const [{ practice }, exercise] = [storeOf(state), exerciseOf(state)];
  if (exercise.result) return;
  if (exercise.card) practice.noteTry(exercise.card, result === "solved");
  else practice.noteEnding(result === "solved");
  changeExercise({ result });
}

/**
 * A line that slips may still reach the aim, and is then accepted. But the refresher comes back
 * sooner all the same, and so does the package in which the slip was made.
 * @param {import("../../core/slip.js").Slip} slip
 */
export function noteSlip({ pack }) {
  const [{ practice }, { card = "" }] = [storeOf(state), exerciseOf(state)];
  practice.noteTry(card, false);
  practice.bringBackSooner([pack?.kind]);
  changeExercise({ hasSlipped: true });
}

/** @param {Partial<Exercise>} changes */
function changeExercise(changes) {
  const round = roundOf(state);
  const exercises = round.exercises.with(-1, { ...exerciseOf(state), ...changes });
  update({ round: { ...round, exercises }, saveStatus: storeOf(state).saveStatus() });
  keepRound();
}

export function resetPractice() {
  storeOf(state).practice.reset();
  beginRound();
}
