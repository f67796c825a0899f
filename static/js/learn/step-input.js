// Binds the input of a page that plays steps, and does what follows each jump there.

import { bindPainting } from "../board/painting.js";
import { button, find } from "../ui/dom.js";
import { afterJump } from "../play/after-jump.js";
import { bindPlay, PAGE_ACTIONS } from "../play/bindings.js";
import { plannerOf } from "./kinds/plan.js";

/** @import { Actions } from "../ui/actions.js" */
/** @import { StepState } from "./step-state.js" */

/**
 * @param {StepState} state
 * @param {() => Actions} ownActions those that lead to another step
 * @returns {() => Actions} all the actions that are possible at the moment
 */
export function bindStep(state, ownActions) {
  const actions = () => ({ ...PAGE_ACTIONS, ...ownActions(), ...state.kind.actions?.(state) });
  addEventListener("settings", () => state.update({ settings: state.store.settings.read() }));
  bindPainting(find("#board"), {
    canPaint: () => state.planner !== null,
    press: (hole) => plannerOf(state).press(hole),
    beginStroke: (first) => plannerOf(state).stroke(first),
  });
  bindPlay(state.play, {
    actions,
    boardInput() {
      const { press } = state.kind;
      return press ? { press: (hole) => press(state, hole) } : state.play;
    },
    hasLetterKeys: () => state.settings.letterKeys,
  });
  return actions;
}

/**
 * @param {StepState} state
 * @param {import("../play/play.js").Change} change
 */
export function afterStepChange({ play, settings, kind }, { game, jump }) {
  if (jump) afterJump(play, jump, settings, game.isWon ? "small" : undefined);
  if (game.status === "won" && !kind.press) button("next").focus();
}
