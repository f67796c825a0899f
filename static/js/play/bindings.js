// Binds the input that the game's page and a lesson's page share: the board, buttons, keys, dialogs
// and typed jumps.

import { bindPointer, bindPresses } from "../board/input.js";
import { bindControls } from "./controls.js";
import { bindBackButton, catchNextBack } from "../ui/back-button.js";
import { bindDialogs, closeDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import * as selection from "./play.js";
import * as typing from "./typing.js";

/** @import { Actions } from "./controls.js" */

/** @type {Actions} */
export const PLAY_ACTIONS = {
  "let-go": selection.letGo,
  "list": typing.listJumps,
  "type": typing.beginTyping,
  "stop-typing": typing.stopTyping,
};

/**
 * @param {() => Actions} actions gives the actions that are possible at the moment
 * @param {(hole: string) => void} [press] what pressing a hole does
 */
export function bindPlayEvents(actions, press = selection.press) {
  bindPresses(find("#board"), press);
  bindPointer(find("#board"), selection);
  bindControls(actions);
  bindDialogs();
  bindBackButton(() => {
    const { back } = actions();
    const wasDialogOpen = closeDialog();
    // A dialog may lie over a solution, which the next Back then leaves.
    if (wasDialogOpen && back) catchNextBack();
    else back?.("");
    return wasDialogOpen || Boolean(back);
  });
  typing.bindTyping();
}
