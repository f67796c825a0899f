// Buttons and shortcuts: both name an action.

import { settings } from "../store/settings.js";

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

/** @param {KeyboardEvent} event */
function actionOf(event) {
  if (event.key === "Escape") return "let-go";
  // Shortcuts follow the letter. Only a keyboard with no Latin letters goes by the key's place.
  const foreign = /^(?!\p{Script=Latin})\p{L}$/u.test(event.key);
  const key = (foreign ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (event.altKey) return null;
  if (!event.ctrlKey && !event.metaKey) return settings().letterKeys ? KEYS[key] : null;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

/** @param {(action: string) => void} act */
export function followControls(act) {
  addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("[data-action]") : null;
    if (!pressed) return;
    // A switch stays in its dialog; any other action leads out of it.
    if (pressed.role !== "switch") pressed.closest("dialog")?.close();
    act(pressed.getAttribute("data-action") ?? "");
  });

  // A click outside closes a dialog, but only if it began there: not a selection dragged out.
  addEventListener("pointerdown", (event) => {
    const { target, clientX: x, clientY: y } = event;
    if (!(target instanceof HTMLDialogElement)) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x >= left && x <= right && y >= top && y <= bottom) return;
    target.addEventListener("click", () => target.close(), { once: true });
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
