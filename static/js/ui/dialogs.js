// Opens and closes dialogs. A dialog lies over the screen, and does not change its state.

import { clearAnnouncement } from "./announcer.js";
import { catchNextBack } from "./back-button.js";
import { findAs } from "./dom.js";

/** @param {string} id */
export const dialog = (id) => findAs(`#${id}`, HTMLDialogElement);

/** @param {string} id */
export function showDialog(id) {
  closeDialog();
  clearAnnouncement();
  dialog(id).showModal();
  setHoleRoles();
  catchNextBack();
}

/** Closes the open dialog. Returns whether there was one. */
export function closeDialog() {
  const open = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
  open?.close();
  return open !== null;
}

export function bindDialogs() {
  // A click outside closes a dialog, but only if the press began outside too. Otherwise dragging a
  // text selection past the edge would close it.
  let beganOutside = false;
  addEventListener("pointerdown", (event) => beganOutside = isOnBackdrop(event));
  addEventListener("click", (event) => beganOutside && isOnBackdrop(event) && closeDialog());
  addEventListener("close", setHoleRoles, true);
}

/**
 * When a dialog closes, Chromium gives a screen reader new rows for the board, but the old cells.
 * Orca then finds no grid around a cell, so it says nothing of it and keeps the arrow keys for
 * itself. A hole that has no role while the dialog is open comes back as a new cell.
 */
function setHoleRoles() {
  for (const cell of document.querySelectorAll("#board .hole")) {
    cell.role = document.querySelector("dialog[open]") ? null : "gridcell";
  }
}

/** @param {MouseEvent} event */
function isOnBackdrop({ target, clientX: x, clientY: y }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
