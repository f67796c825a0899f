// Runs the action that a button stands for, and lets Back close what lies on top.

import { bindBackButton, catchNextBack } from "./back-button.js";
import { closeDialog } from "./dialogs.js";

/**
 * What each action does, by its name. The function is given the `value` of the pressed button.
 * @typedef {Record<string, ((value: string) => unknown) | undefined>} Actions
 */

/** @param {() => Actions} actions gives the actions that are possible at the moment */
export function bindActions(actions) {
  addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button[data-action]") : null;
    if (!pressed) return;
    // A button in a dialog closes that dialog, unless it has `data-stays`.
    if (pressed.matches("dialog :not([data-stays])")) closeDialog();
    actions()[pressed.getAttribute("data-action") ?? ""]?.(pressed.getAttribute("value") ?? "");
  });
  bindBackButton(() => {
    const { back } = actions();
    const wasDialogOpen = closeDialog();
    if (!wasDialogOpen) back?.("");
    // One thing may lie over another, as a dialog over a solution. The next Back then leaves that.
    if (actions().back) catchNextBack();
    return wasDialogOpen || Boolean(back);
  });
}
