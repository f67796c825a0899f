// Runs Practice. Its exercises are played by the lessons' code.

import { begunGames } from "../../store/begun-games.js";
import { announce } from "../../ui/announcer.js";
import { showDialog } from "../../ui/dialogs.js";
import { reloadWithUnstored } from "../../ui/places.js";
import { ignoreRequestError } from "../../ui/request-errors.js";
import { gatherMistakes } from "./gather.js";
import { cardsOfCourse } from "./learnt.js";
import { REFRESHERS } from "./next-exercise.js";
import { drawPractice } from "./practice-screen.js";
import { PracticeState } from "./practice-state.js";
import {
  beginRound,
  firstRound,
  giveUp,
  next,
  resetPractice,
  showExercise,
  tryMissedAgain,
} from "./round-actions.js";
import { afterStepChange, bindStep } from "../step-input.js";

/** @import { Store } from "../../store/store.js" */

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
    .flatMap((id) => saves.entry(id).read().value ?? []);
  for (const game of games) await gatherMistakes(practice, game);
}

/** @param {Store} store */
function begin(store) {
  const { round, ...progress } = firstRound(store);
  const output = { draw: drawPractice, announce, afterChange: afterStepChange };
  const state = new PracticeState(store, output, round);
  const actions = bindStep(state, () => ({
    "ask-to-reset": () => showDialog("reset"),
    "reset": () => resetPractice(state),
    ...state.round.isOver
      ? { "again": () => beginRound(state), "try-missed": () => tryMissedAgain(state) }
      : { next: () => next(state), skip: () => giveUp(state) },
  }));
  showExercise(state, progress);
  return actions;
}

/**
 * @param {Store} store
 * @returns the function that gives the page's actions, once the round has begun
 */
export async function runPractice(store) {
  // This write also finds out whether storage is blocked or full, before any progress is lost.
  store.practice.addRefreshers(cardsOfCourse(REFRESHERS, store.course.done));
  // Back can show a page that the browser had frozen, perhaps days ago or before a game was lost.
  addEventListener("pageshow", ({ persisted }) => persisted && reloadWithUnstored());
  await gatherLatestMistakes(store).catch(ignoreRequestError);
  return begin(store);
}
