// Turns clicks on buttons and keyboard shortcuts into named actions, and runs them.

import { closeDialog, showDialog } from "../ui/dialogs.js";
import { SETTINGS_ACTIONS } from "../ui/settings-actions.js";
import { state } from "../game/state.js";

/**
 * What each action does, by its name. The function is given the `value` of the pressed button.
 * @typedef {Record<string, ((value: string) => unknown) | undefined>} Actions
 */

/** @type {Record<string, string>} */
const KEYS = {
  u: "undo",
  y: "redo",
  h: "hint",
  r: "restart",
  w: "why",
  c: "coach",
  l: "list",
  t: "type",
  p: "puzzles",
  "?": "shortcuts",
};

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})\p{L}$/u;

/**
 * Whether the letter shortcuts are on. This reads the store, because another tab may have changed
 * it.
 */
const letterKeys = () => state.store.settings.read().letterKeys;

/** @type {Actions} */
export const COMMON_ACTIONS = {
  ...SETTINGS_ACTIONS,
  "more": () => showDialog("more"),
  "reload": () => location.reload(),
};

/** @param {KeyboardEvent} event */
function actionOf(event) {
  if (event.key === "Escape") return "let-go";
  // A shortcut goes by the letter that is typed. Only on a keyboard without Latin letters does it
  // go by the key's position.
  const isNonLatin = NON_LATIN_LETTER.test(event.key);
  const key = (isNonLatin ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (event.altKey) return null;
  if (!event.ctrlKey && !event.metaKey) return letterKeys() ? KEYS[key] : null;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

/** @param {() => Actions} actions gives the actions that are possible at the moment */
export function bindControls(actions) {
  addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("[data-action]") : null;
    if (!pressed) return;
    // A button in a dialog closes that dialog, unless it has `data-stays`.
    if (!pressed.matches("[data-stays]")) closeDialog();
    actions()[pressed.getAttribute("data-action") ?? ""]?.(pressed.getAttribute("value") ?? "");
  });

  addEventListener("keydown", (event) => {
    const { target } = event;
    const inField = target instanceof HTMLInputElement && target.type === "text";
    // In an empty field, Ctrl+Z can only mean the last jump.
    const isEditingText = inField && (target.value || !(event.ctrlKey || event.metaKey));
    if (isEditingText || document.querySelector("dialog[open]")) return;
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || action === "undo" || action === "redo") actions()[action]?.("");
  });
}
