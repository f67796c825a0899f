// Binds all the input of a page that has a game on a board: the holes, buttons, keys, dialogs and
// typed jumps.

import { bindPointer, bindPresses } from "../board/input.js";
import { bindBackButton, catchNextBack } from "../ui/back-button.js";
import { bindDialogs, closeDialog, showDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { bindControls } from "./keys.js";
import { beginTyping, bindTyping, stopTyping } from "./typing.js";

/** @import { Actions } from "./keys.js" */
/** @import { Play } from "./play.js" */
/**
 * What a press on a hole does, and the beginning of a drag. See `Play`.
 * @typedef {{press: (hole: string) => void, grab?: (hole: string) => boolean}} BoardInput
 */

/**
 * The actions that are possible wherever pegs can be moved.
 * @param {Play} play
 * @returns {Actions}
 */
export const playActions = (play) => ({
  "let-go": () => play.letGo(),
  "bring-back": () => play.bringBack(),
  "list": () => play.listJumps(),
  "type": () => beginTyping(play),
  "stop-typing": () => stopTyping(play),
});

/** @type {Actions} */
export const PAGE_ACTIONS = {
  "more": () => showDialog("more"),
  "reload": () => location.reload(),
};

/**
 * Each of the page's functions is asked at the moment of the input.
 * @param {Play} play
 * @param {{actions: () => Actions, boardInput: () => BoardInput, hasLetterKeys: () => boolean}} page
 */
export function bindPlay(play, { actions, boardInput, hasLetterKeys }) {
  bindPresses(find("#board"), (hole) => boardInput().press(hole));
  bindPointer(find("#board"), {
    grab: (hole) => boardInput().grab?.(hole) ?? false,
    aim: (hole) => play.aim(hole),
    drop: (hole) => play.drop(hole),
    canLand: (hole) => play.canLand(hole),
  });
  bindControls(actions, hasLetterKeys);
  bindDialogs();
  bindBackButton(() => {
    const { back } = actions();
    const wasDialogOpen = closeDialog();
    if (!wasDialogOpen) back?.("");
    // One thing may lie over another, as a dialog over a solution. The next Back then leaves that.
    if (actions().back) catchNextBack();
    return wasDialogOpen || Boolean(back);
  });
  bindTyping(play);
}
