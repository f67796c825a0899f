// The entry script of a lesson's page. What each kind of step does is in learn/kinds.

import { Attempt } from "../core/attempt.js";
import { Store } from "../store/store.js";
import { announce } from "../ui/announcer.js";
import { boards, readBoards } from "../ui/boards.js";
import { bringIntoView, button, find } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import { pageStorage } from "../ui/places.js";
import { addressedPlan, addressedStep, keepInAddress } from "../learn/address.js";
import { drawLesson } from "../learn/lesson-screen.js";
import { LessonState } from "../learn/lesson-state.js";
import { next, openStep } from "../learn/navigation.js";
import { planLesson } from "../learn/plan-lesson.js";
import { afterStepChange, bindStep } from "../learn/step-input.js";

startPage(() => actions());
readBoards();
/**
 * The lessons that this page holds, by id. The offline copy has one page that holds them all.
 * @type {Record<string, import("../core/attempt.js").Lesson | undefined>}
 */
const lessons = JSON.parse(find("#headline").dataset.lessons ?? "");
const store = new Store(pageStorage(), boards);

/** @returns {[Attempt, string[]]} the step that the address names, and its jumps */
function addressed() {
  const lesson = lessons[location.pathname.split("/").at(-1) ?? ""] ?? Object.values(lessons)[0] ??
    planLesson(boards, addressedPlan());
  const { index, jumps } = addressedStep(lesson, store.course.done);
  return [Attempt.begin(lesson, index, boards), jumps];
}

/** @param {LessonState} state */
function updateAddress({ attempt, game }) {
  keepInAddress(attempt.index, attempt.isExcerpt ? [] : game.playedJumps);
}

/**
 * @param {LessonState} state
 * @param {import("../play/play.js").Change} change
 */
function afterChange(state, change) {
  afterStepChange(state, change);
  updateAddress(state);
  // Once a jump has been played, scrolling would move the board under the player's finger.
  if (state.game.canBringBack && !state.game.played) bringIntoView(button("bring-back"));
}

const [attempt, jumps] = addressed();
const state = new LessonState(store, { draw: drawLesson, announce, afterChange }, attempt);
const actions = bindStep(state, () => ({
  "step": (index) => openStep(state, Number(index)),
  "choose-again": () => openStep(state, state.attempt.index),
  "next": () => next(state),
  "skip": () => next(state),
}));
state.open(attempt, jumps);

addEventListener("hashchange", () => {
  // Back has closed a dialog, and has restored the address from when a dialog was first opened.
  // That address is out of date, so it is rewritten and not followed.
  if (history.state?.dialog) updateAddress(state);
  else state.open(...addressed());
});

// Back can show a page that the browser had frozen, while the player went on with its step.
addEventListener("pageshow", () => {
  if (state.unfinished.changedElsewhere(state.game)) state.open(...addressed());
});
