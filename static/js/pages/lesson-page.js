// The entry script of a lesson's page. What each kind of step does is in learn/kinds.

import { Attempt } from "../core/attempt.js";
import { learntCard } from "../core/practice/cards.js";
import { LatestRequest } from "../client/server-client.js";
import { addressedPlan, addressedStep, keepInAddress } from "../learn/address.js";
import { kindOf } from "../learn/kinds/step-kinds.js";
import { attemptOf } from "../learn/lesson-messages.js";
import { render } from "../learn/lesson-screen.js";
import { LessonStore } from "../learn/unfinished-games.js";
import * as steps from "../learn/navigation.js";
import { planLesson } from "../learn/plan-lesson.js";
import { progressText, stepStatus } from "../learn/step-status.js";
import { Practice } from "../store/practice.js";
import { bindPlayEvents } from "../play/bindings.js";
import { COMMON_ACTIONS } from "../play/controls.js";
import { bringIntoView, button, find } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import { boards, readEmbeddedData } from "../game/load-parts.js";
import { initState, state, update } from "../game/state.js";

startPage();
readEmbeddedData(document);
/**
 * The lessons that this page holds, by id. The offline copy has one page that holds them all.
 * @type {Record<string, import("../core/attempt.js").Lesson | undefined>}
 */
const lessons = JSON.parse(find("#lesson").dataset.lessons ?? "");
const store = new LessonStore(boards);
const latest = new LatestRequest();

const currentKind = () => kindOf(attemptOf(state).step);

const actions = () => ({
  ...COMMON_ACTIONS,
  step: steps.choose,
  "choose-again": () => steps.choose(attemptOf(state).index),
  next: steps.next,
  skip: steps.next,
  ...currentKind().actions,
});

function updateAddress() {
  const { index, isExcerpt } = attemptOf(state);
  keepInAddress(index, isExcerpt ? [] : state.game.playedJumps);
}

/** What a step has taught comes back in Practice, for the first time a day later. */
function noteLearnt() {
  const { id, refresher } = attemptOf(state).step;
  if (!refresher || !state.game.isWon || !store.course.done.includes(id)) return;
  new Practice(store.storage).addRefreshers([learntCard(refresher, Date.now())]);
}

function afterChange() {
  updateAddress();
  noteLearnt();
  const game = store.keepIfUnfinished(state.game);
  if (game !== state.game) update({ game });
  currentKind().afterChange(latest.renew());
  // Once a jump has been played, scrolling would move the board under the player's finger.
  if (game.canBringBack && !game.played) bringIntoView(button("bring-back"));
}

/** @returns {[Attempt, string[]]} the step that the address names, and its jumps */
function addressed() {
  const lesson = lessons[location.pathname.split("/").at(-1) ?? ""] ?? Object.values(lessons)[0] ??
    planLesson(boards, addressedPlan());
  const { index, jumps } = addressedStep(lesson, store.course.done);
  return [Attempt.begin(lesson, index, boards), jumps];
}

/** A board that is only looked at has no result, even if no peg can jump. */
const resultMessage = () => state.mode.name === "looking" ? { text: "" } : stepStatus(state.game);

const [attempt, jumps] = addressed();

initState(
  { render, onGameChange: afterChange, resultMessage, saveStatusText: progressText },
  store,
  attempt.game(),
);
bindPlayEvents(actions, (hole) => currentKind().press(hole));
steps.open(attempt, jumps);

addEventListener("hashchange", () => {
  // Back has closed a dialog, and has restored the address from when a dialog was first opened.
  // That address is out of date, so it is rewritten and not followed.
  if (history.state?.dialog) updateAddress();
  else steps.open(...addressed());
});

// Back can show a page that the browser had frozen, while the player went on with its step.
addEventListener("pageshow", () => {
  if (store.changedElsewhere(state.game)) steps.open(...addressed());
});
