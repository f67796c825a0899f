// The entry script of Practice. Its exercises are played by the lessons' code.

import { Game } from "../core/game.js";
import { Puzzle } from "../core/puzzle.js";
import { LatestRequest } from "../client/server-client.js";
import { exerciseKind } from "../learn/practice/exercise-kind.js";
import { gatherMistakes } from "../learn/practice/gather.js";
import { cardsOfCourse } from "../learn/practice/learnt.js";
import { REFRESHERS } from "../learn/practice/next-exercise.js";
import { render } from "../learn/practice/practice-screen.js";
import { PracticeStore } from "../learn/practice/kept-round.js";
import { beginRound, next, resetPractice, resumeOrBegin } from "../learn/practice/round-actions.js";
import { progressText, stepStatus } from "../learn/step-status.js";
import { begunGames } from "../store/begun-games.js";
import { onRequestError } from "../ui/announcer.js";
import { bindPlayEvents } from "../play/bindings.js";
import { COMMON_ACTIONS } from "../play/controls.js";
import { startPage } from "../ui/every-page.js";
import { showDialog } from "../ui/dialogs.js";
import { boards, readEmbeddedData, startFrom } from "../game/load-parts.js";
import { initState, state } from "../game/state.js";

/** A first round looks for mistakes in this many saved games, which may be older than Practice. */
const GAMES_AT_FIRST = 5;

startPage();
readEmbeddedData(document);
const store = new PracticeStore(boards);
const latest = new LatestRequest();

function actions() {
  if (state.mode.name === "opening") return {};
  return {
    ...COMMON_ACTIONS,
    "ask-to-reset": () => showDialog("reset"),
    "reset": resetPractice,
    ...state.round?.isOver ? { again: beginRound } : { ...exerciseKind.actions, next, skip: next },
  };
}

function onGameChange() {
  if (!state.round?.isOver) exerciseKind.afterChange(latest.renew());
}

/** The game's page gathers a lost game's mistakes, but the player may have left it before that. */
async function gatherLatestMistakes() {
  const { ownSaves, practice, settings, storage } = store;
  const isFirstRound = !practice.read().days.length;
  const older = isFirstRound
    ? begunGames(ownSaves, ownSaves.ids(), null).slice(0, GAMES_AT_FIRST)
    : [];
  const games = [...new Set([settings.read().puzzle, ...older])].reverse()
    .flatMap((id) => ownSaves.entry(id).read().value ?? []);
  for (const game of games) await gatherMistakes(storage, game);
}

initState(
  {
    render,
    onGameChange,
    resultMessage: ({ game }) => stepStatus(game),
    saveStatusText: progressText,
  },
  store,
  new Game(Puzzle.at(startFrom({ board: "english" }))),
);
bindPlayEvents(actions);
// This write also finds out whether storage is blocked or full, before any progress is lost.
store.practice.addRefreshers(cardsOfCourse(REFRESHERS, store.course.done));
gatherLatestMistakes().catch(onRequestError(() => {})).then(resumeOrBegin);

// Back can show a page that the browser had frozen, perhaps days ago or before a game was lost.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
