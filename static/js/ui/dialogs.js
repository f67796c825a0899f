// Dialogs lie over whichever mode the page is in, and leave it as it was.

import { findA } from "./dom.js";

/** @param {string} id */
export const dialog = (id) => findA(`#${id}`, HTMLDialogElement);

/** @param {string} id */
export function showDialog(id) {
  closeDialog();
  dialog(id).showModal();
}

/** True if one was open. */
export function closeDialog() {
  const open = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
  open?.close();
  return open !== null;
}

export function followDialogs() {
  // A click outside closes a dialog, but only if it began there: not a selection dragged out.
  addEventListener("pointerdown", (event) => {
    const { target, clientX: x, clientY: y } = event;
    if (!(target instanceof HTMLDialogElement)) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x >= left && x <= right && y >= top && y <= bottom) return;
    target.addEventListener("click", () => target.close(), { once: true });
  });
}
