// Runs Practice. Its exercises are played by the lessons' code.

import { announce } from "../../ui/announcer.js";
import { showDialog } from "../../ui/dialogs.js";
import { reloadWithUnstored } from "../../ui/places.js";
import { afterStepChange, bindStep } from "../step-input.js";
import { drawPractice } from "./practice-screen.js";
import { PracticeState } from "./practice-state.js";
import { firstRound, roundActions, showExercise } from "./round-actions.js";

/**
 * @param {import("../../store/store.js").Store} store
 * @returns the function that gives the page's actions, once the round has begun
 */
export async function runPractice(store) {
  // Back can show a page that the browser had frozen, perhaps days ago or before a game was lost.
  addEventListener("pageshow", ({ persisted }) => persisted && reloadWithUnstored());
  const { round, ...progress } = await firstRound(store);
  const output = { draw: drawPractice, announce, afterChange: afterStepChange };
  const state = new PracticeState(store, output, round);
  const askToReset = () => showDialog("reset");
  const actions = bindStep(state, () => ({ "ask-to-reset": askToReset, ...roundActions(state) }));
  showExercise(state, progress);
  return actions;
}
