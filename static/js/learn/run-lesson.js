// Runs a lesson's page, or the planning board. What each kind of step does is in kinds/.

import { Attempt } from "../core/attempt.js";
import { announce } from "../ui/announcer.js";
import { boards } from "../ui/boards.js";
import { bringIntoView, button } from "../ui/dom.js";
import { addressedLesson, openAddressed, updateAddress } from "./address.js";
import { drawLesson } from "./lesson-screen.js";
import { LessonState } from "./lesson-state.js";
import { navigationActions } from "./navigation.js";
import { choosing } from "./planning/phases.js";
import { afterStepChange, bindStep } from "./step-input.js";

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

/**
 * @param {import("../store/store.js").Store} store
 * @returns the function that gives the page's actions
 */
export function runLesson(store) {
  const attempt = Attempt.begin(addressedLesson(), 0, boards);
  const state = new LessonState(store, { draw: drawLesson, announce, afterChange }, attempt);
  const actions = bindStep(state, () => navigationActions(state));
  openAddressed(state);

  document.querySelector("#board-choice")?.addEventListener("change", ({ target }) => {
    const board = target instanceof HTMLSelectElement && boards.get(target.value);
    if (board) state.open(choosing(state.attempt, board));
  });

  addEventListener("hashchange", () => {
    // Back has closed a dialog, and has restored the address from when a dialog was first opened.
    // That address is out of date, so it is rewritten and not followed.
    if (history.state?.dialog) updateAddress(state);
    else openAddressed(state);
  });

  // Back can show a page that the browser had frozen, while the player went on with its step.
  addEventListener("pageshow", () => {
    if (!state.planner && state.saves.changedElsewhere(state.game.puzzle)) openAddressed(state);
  });
  return actions;
}
