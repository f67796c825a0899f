// Binds the input of a page that plays steps, and does what follows each jump there.

import { button } from "../ui/dom.js";
import { settingsActions } from "../ui/settings-actions.js";
import { afterJump } from "../play/after-jump.js";
import { bindPlay, PAGE_ACTIONS } from "../play/bindings.js";

/** @import { StepState } from "./step-state.js" */

/**
 * @param {StepState} state
 * @param {() => import("../play/keys.js").Actions} ownActions those that lead to another step
 */
export function bindStep(state, ownActions) {
  bindPlay(state.play, {
    actions: () => ({
      ...PAGE_ACTIONS,
      ...settingsActions(state),
      ...ownActions(),
      ...state.kind.actions(state),
    }),
    boardInput() {
      const { press } = state.kind;
      return press ? { press: (hole) => press(state, hole) } : state.play;
    },
    // This reads the store, because another tab may have changed it.
    hasLetterKeys: () => state.store.settings.read().letterKeys,
  });
}

/**
 * @param {StepState} state
 * @param {import("../play/play.js").Change} change
 */
export function afterStepChange({ play, settings, kind }, { game, jump }) {
  if (jump) afterJump(play, jump, settings, game.isWon ? "small" : undefined);
  if (game.status === "won" && !kind.press) button("next").focus();
}
