// Begins a round, and goes from one exercise to the next.

import { writeLink } from "../../core/link.js";
import { isNew } from "../../core/practice/cards.js";
import { lengthOf } from "../../core/practice/round.js";
import { consult } from "../../client/coach-client.js";
import { afterDrawing, focusBoard } from "../../ui/dom.js";
import { sentences } from "../../ui/i18n.js";
import { ignoreRequestError } from "../../ui/request-errors.js";
import { introduction } from "../lesson-messages.js";
import { DrawnPlan } from "../planning/drawn-plan.js";
import { readStretches } from "../planning/plan-link.js";
import { attemptIn } from "./exercise-step.js";
import { keptRound } from "./kept-round.js";
import { nextExercise } from "./next-exercise.js";
import { changeExercise, noteResult } from "./results.js";
import { prepareEndings } from "./spare-endings.js";

/** @import { Round } from "../../core/practice/round.js" */
/** @import { Store } from "../../store/store.js" */
/** @import { Progress } from "./kept-round.js" */
/** @import { PracticeState } from "./practice-state.js" */

/**
 * The round to open the page with. That is this tab's own, unless the player comes from a game with
 * a new mistake.
 * @param {Store} store
 * @returns {{round: Round} & Progress}
 */
export function firstRound(store) {
  const [kept, { games, mistakes }] = [keptRound(), store.practice.read()];
  const hasNewMistake = games.at(-1) !== kept?.round.latestGame && mistakes.some(isNew);
  return kept && (kept.round.isOver || !hasNewMistake) ? kept : { round: newRound(store) };
}

/**
 * @param {Store} store
 * @param {Round["missed"]} [missed]
 */
function newRound(store, missed) {
  const { level, games } = store.practice.read();
  const round = { time: Date.now(), level, latestGame: games.at(-1), missed, exercises: [] };
  return withNextExercise(store, round);
}

/**
 * @param {Store} store
 * @param {Round} round
 * @returns {Round}
 */
function withNextExercise(store, round) {
  const { exercises, missed } = round;
  const exercise = missed?.[exercises.length] ?? nextExercise(store, exercises);
  return { ...round, exercises: [...exercises, exercise] };
}

/** @param {PracticeState} state */
export const beginRound = (state) => open(state, newRound(state.store));

/** @param {PracticeState} state */
export function tryMissedAgain(state) {
  const missed = state.round.exercises.filter(({ result }) => result === "missed")
    .map((exercise) => ({ ...exercise, result: undefined, isGivenUp: false, hasSlipped: false }));
  if (missed.length) open(state, newRound(state.store, missed));
}

/**
 * Shows the exercise's answer, from its start.
 * @param {PracticeState} state
 */
export async function giveUp(state) {
  if (state.exercise.isGivenUp) return;
  noteResult(state, "missed");
  const [{ attempt, exercise, round }, game] = [state, state.game.seek(0)];
  let { link } = exercise;
  // Only a mistake comes without a solution. If the coach cannot be asked, the round goes on.
  if (!state.planner && !attempt.step.solution.length) {
    const plan = attempt.planAt(game) ??
      (await consult("solution", game, state.signal).catch(ignoreRequestError))?.plan;
    if (state.round !== round) return;
    if (!plan) return next(state);
    link = writeLink(game, plan.jumps);
  }
  changeExercise(state, { link, isGivenUp: true });
  open(state, state.round);
}

/** @param {PracticeState} state */
export function next(state) {
  const { round, store } = state;
  if (round.exercises.length === lengthOf(round)) {
    Object.assign(state, { round: { ...round, isOver: true }, planner: null });
    return state.change({ game: state.game });
  }
  open(state, withNextExercise(store, round));
}

/**
 * @param {PracticeState} state
 * @param {Round} round
 */
function open(state, round) {
  Object.assign(state, { round, attempt: attemptIn(round) });
  showExercise(state);
  // A key that is held down would otherwise press whichever button comes next.
  focusBoard();
}

/**
 * Puts the round's latest exercise on the board. If the round is over, its summary covers that.
 * @param {PracticeState} state
 * @param {Progress} [progress]
 */
export function showExercise(state, { jumps, stretches } = {}) {
  const { round, attempt, exercise: { jump, isChance, isGivenUp }, store } = state;
  const game = isGivenUp ? attempt.game(attempt.step.solution).seek(0) : attempt.game(jumps);
  const { start } = game;
  const drawn = stretches ? new DrawnPlan(start, readStretches(start.board, stretches)) : undefined;
  if (!round.isOver) state.setUpPlanner(drawn);
  // A new mistake is shown with its jump, and the player may yet go back to that game.
  if (jump) store.answers.notePosition(start.after(jump));
  if (isChance) store.answers.notePosition(start);
  const announcement = sentences(`${attempt.lesson.title}.`, introduction(attempt, game));
  state.change(round.isOver ? { game } : { game, announcement });
  afterDrawing(() => prepareEndings(store, round.exercises));
}

/** @param {PracticeState} state */
export function resetPractice(state) {
  state.store.practice.reset();
  beginRound(state);
}
