// Binds the input of a game on a board: the holes, the keys and typed jumps.

import { bindPointer, bindPresses } from "../board/input.js";
import { showDialog } from "../ui/dialogs.js";
import { find, findAs } from "../ui/dom.js";
import { bindKeys } from "./keys.js";
import { beginTyping, bindTyping, stopTyping } from "./typing.js";

/** @import { Actions } from "../ui/actions.js" */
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

function showShortcuts() {
  findAs("#shortcuts", HTMLDetailsElement).open = true;
  showDialog("settings");
  find("#shortcuts summary").focus();
  find("#shortcuts").scrollIntoView();
}

/** @type {Actions} */
export const PAGE_ACTIONS = {
  "more": () => showDialog("more"),
  "shortcuts": showShortcuts,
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
  bindKeys(actions, hasLetterKeys);
  bindTyping(play);
}
