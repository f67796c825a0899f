// Buttons and shortcuts: both name an action.

import { closeDialog, showDialog } from "./dialogs.js";
import { state, update } from "./state.js";

/** @type {Record<string, string>} */
const KEYS = {
  u: "undo",
  y: "redo",
  h: "hint",
  r: "restart",
  c: "coach",
  l: "list",
  t: "type",
  p: "puzzles",
  "?": "shortcuts",
};

/** From the store, because another tab may have switched them. */
const letterKeys = () => state.store.settings.read().letterKeys;

export function showShortcuts() {
  update({ letterKeys: letterKeys() });
  showDialog("shortcuts");
}

export function switchLetterKeys() {
  state.store.settings.choose({ letterKeys: !state.letterKeys });
  update({ letterKeys: !state.letterKeys });
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
  if (event.key === "Escape") return "let-go";
  // Shortcuts follow the letter. Only a keyboard with no Latin letters goes by the key's place.
  const foreign = /^(?!\p{Script=Latin})\p{L}$/u.test(event.key);
  const key = (foreign ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (event.altKey) return null;
  if (!event.ctrlKey && !event.metaKey) return letterKeys() ? KEYS[key] : null;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

/** @param {(action: string) => void} act */
export function followControls(act) {
  addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("[data-action]") : null;
    if (!pressed) return;
    // A switch stays in its dialog; any other action leads out of it.
    if (pressed.role !== "switch") closeDialog();
    act(pressed.getAttribute("data-action") ?? "");
  });

  addEventListener("keydown", (event) => {
    const { target } = event;
    const inField = target instanceof HTMLInputElement && target.type === "text";
    // In an empty field, Ctrl+Z can only mean the last jump.
    const writing = inField && (target.value || !(event.ctrlKey || event.metaKey));
    if (writing || document.querySelector("dialog[open]")) return;
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || action === "undo" || action === "redo") act(action);
  });
}
