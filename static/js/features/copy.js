// Copying a field's text, or else leaving it selected.

import { t } from "../ui/words.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field @param {HTMLElement} status */
export async function copy(field, status) {
  status.textContent = "";
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = t("copied");
  } catch {
    // There is no clipboard over plain HTTP, or without permission.
    field.focus();
    field.select();
    status.textContent = t("copyByHand");
  }
}
