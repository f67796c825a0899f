// The entry script of Practice. Its exercises are played by the lessons' code.

import { begunGames } from "../store/begun-games.js";
import { Store } from "../store/store.js";
import { announce } from "../ui/announcer.js";
import { boards, readBoards } from "../ui/boards.js";
import { showDialog } from "../ui/dialogs.js";
import { startPage } from "../ui/every-page.js";
import { pageStorage, reloadWithUnstored } from "../ui/places.js";
import { ignoreRequestError } from "../ui/request-errors.js";
import { gatherMistakes } from "../learn/practice/gather.js";
import { cardsOfCourse } from "../learn/practice/learnt.js";
import { REFRESHERS } from "../learn/practice/next-exercise.js";
import { drawPractice } from "../learn/practice/practice-screen.js";
import { PracticeState } from "../learn/practice/practice-state.js";
import {
  beginRound,
  firstRound,
  giveUp,
  next,
  resetPractice,
  showExercise,
  tryMissedAgain,
} from "../learn/practice/round-actions.js";
import { afterStepChange, bindStep } from "../learn/step-input.js";

/** A first round looks for mistakes in this many saved games, which may be older than Practice. */
const GAMES_AT_FIRST = 5;

/** @type {() => import("../ui/actions.js").Actions} there are none until the round has begun */
let actions = () => ({});

startPage(() => actions());
readBoards();
const store = new Store(pageStorage(), boards);

/** The game's page gathers a lost game's mistakes, but the player may have left it before that. */
async function gatherLatestMistakes() {
  const { saves, practice, settings } = store;
  const isFirstRound = !practice.read().days.length;
  const older = isFirstRound ? begunGames(saves, saves.ids(), null).slice(0, GAMES_AT_FIRST) : [];
  const games = [...new Set([settings.read().puzzle, ...older])].reverse()
    .flatMap((id) => saves.entry(id).read().value ?? []);
  for (const game of games) await gatherMistakes(practice, game);
}

function begin() {
  const { round, ...progress } = firstRound(store);
  const output = { draw: drawPractice, announce, afterChange: afterStepChange };
  const state = new PracticeState(store, output, round);
  actions = bindStep(state, () => ({
    "ask-to-reset": () => showDialog("reset"),
    "reset": () => resetPractice(state),
    ...state.round.isOver
      ? { "again": () => beginRound(state), "try-missed": () => tryMissedAgain(state) }
      : { next: () => next(state), skip: () => giveUp(state) },
  }));
  showExercise(state, progress);
}

// This write also finds out whether storage is blocked or full, before any progress is lost.
store.practice.addRefreshers(cardsOfCourse(REFRESHERS, store.course.done));
gatherLatestMistakes().catch(ignoreRequestError).then(begin);

// Back can show a page that the browser had frozen, perhaps days ago or before a game was lost.
addEventListener("pageshow", ({ persisted }) => persisted && reloadWithUnstored());
