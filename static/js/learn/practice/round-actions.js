// Begins a round, and goes from one exercise to the next.

import { writeLink } from "../../core/link.js";
import { cardsOfCourse, isNew } from "../../core/practice/cards.js";
import { lengthOf } from "../../core/practice/round.js";
import { consult } from "../../client/coach-client.js";
import { begunGames } from "../../store/begun-games.js";
import { afterDrawing, focusBoard } from "../../ui/dom.js";
import { sentences } from "../../ui/i18n.js";
import { ignoreRequestError } from "../../ui/request-errors.js";
import { introduction } from "../lesson-messages.js";
import { DrawnPlan } from "../planning/drawn-plan.js";
import { readStretches } from "../planning/plan-link.js";
import { Planner } from "../planning/planner.js";
import { attemptIn } from "./exercise-step.js";
import { gatherMistakes } from "./gather.js";
import { keptRound } from "./kept-round.js";
import { nextExercise, REFRESHERS } from "./next-exercise.js";
import { prepareEndings } from "./spare-endings.js";

/** @import { Round } from "../../core/practice/round.js" */
/** @import { Store } from "../../store/store.js" */
/** @import { Progress } from "./kept-round.js" */
/** @import { PracticeState } from "./practice-state.js" */

/** A first round looks for mistakes in this many saved games, which may be older than Practice. */
const GAMES_AT_FIRST = 5;

/**
 * The game's page gathers a lost game's mistakes, but the player may have left it before that.
 * @param {Store} store
 */
async function gatherLatestMistakes({ saves, practice, settings }) {
  const isFirstRound = !practice.read().days.length;
  const older = isFirstRound ? begunGames(saves, saves.ids(), null).slice(0, GAMES_AT_FIRST) : [];
  const games = [...new Set([settings.read().puzzle, ...older])].reverse()
    .flatMap((id) => saves.entry(id).value ?? []);
  for (const game of games) await gatherMistakes(practice, game);
}

/**
 * The round to open the page with. That is this tab's own, unless the player comes from a game with
 * a new mistake.
 * @param {Store} store
 * @returns {Promise<{round: Round} & Progress>}
 */
export async function firstRound(store) {
  // This write also finds out whether storage is blocked or full, before any progress is lost.
  store.practice.addRefreshers(cardsOfCourse(REFRESHERS, store.course.done));
  await gatherLatestMistakes(store).catch(ignoreRequestError);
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

/**
 * The actions that lead to another exercise, or to another round.
 * @param {PracticeState} state
 * @returns {import("../../ui/actions.js").Actions}
 */
export function roundActions(state) {
  const again = () => open(state, newRound(state.store));
  function reset() {
    state.store.practice.reset();
    again();
  }
  return state.round.isOver
    ? { reset, again, "try-missed": () => tryMissedAgain(state) }
    : { reset, next: () => next(state), skip: () => giveUp(state) };
}

/** @param {PracticeState} state */
function tryMissedAgain(state) {
  const missed = state.round.exercises.filter(({ result }) => result === "missed")
    .map((exercise) => ({ ...exercise, result: undefined, isGivenUp: false, hasSlipped: false }));
  if (missed.length) open(state, newRound(state.store, missed));
}

/**
 * Shows the exercise's answer, from its start.
 * @param {PracticeState} state
 */
async function giveUp(state) {
  if (state.exercise.isGivenUp) return;
  state.noteResult("missed");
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
  state.changeExercise({ link, isGivenUp: true });
  open(state, state.round);
}

/** @param {PracticeState} state */
function next(state) {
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
  state.planner = attempt.step.kind === "plan" && !round.isOver ? new Planner(state, drawn) : null;
  // A new mistake is shown with its jump, and the player may yet go back to that game.
  if (jump) store.answers.notePosition(start.after(jump));
  if (isChance) store.answers.notePosition(start);
  const announcement = sentences(`${attempt.lesson.title}.`, introduction(attempt, game));
  state.change(round.isOver ? { game } : { game, announcement });
  afterDrawing(() => prepareEndings(store, round.exercises));
}
