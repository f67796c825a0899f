// Copies text to the clipboard. If that fails, the text is selected so that the player can copy it.

import { t } from "./i18n.js";

/**
 * Resolves to whether the text was copied. A page has no clipboard over plain HTTP, or without
 * permission.
 * @param {string} text
 */
export async function tryToCopy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement} status
 */
export async function copy(field, status) {
  status.textContent = "";
  const copied = await tryToCopy(field.value);
  status.textContent = copied
    ? t("Copied.")
    : t("The text is selected: copy it with your browser.");
  if (copied) return;
  field.focus();
  field.select();
}

/**
 * Has the device send a text to another app. If that fails, the text is copied. If the player
 * cancels, nothing is done.
 * @param {HTMLTextAreaElement} field
 * @param {HTMLElement} status
 */
export const send = (field, status) =>
  navigator.share({ text: field.value }).catch(({ name }) => {
    if (name !== "AbortError") copy(field, status);
  });
