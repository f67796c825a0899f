// The line that says whether the player's game or progress is being saved.

import { setAttribute } from "../board/markup.js";
import { button, find, setText, setVisible } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {ReturnType<import("../store/store.js").Store["saveStatus"]>} SaveStatus */

/** @param {SaveStatus} saveStatus */
export const gameSavedText = (saveStatus) =>
  ({
    saved: t("Your game is saved only in this browser."),
    unsaved: t("Your game is not being saved: storage is blocked or full."),
    incomplete: t("Some of your progress is not being saved: storage is full."),
    outdated: t("A newer version has saved here, so this page no longer does."),
  })[saveStatus];

/** @param {SaveStatus} saveStatus */
export function progressSavedText(saveStatus) {
  if (saveStatus === "saved") return t("Your progress is saved only in this browser.");
  return saveStatus === "unsaved"
    ? t("Your progress is not being saved: storage is blocked or full.")
    : gameSavedText(saveStatus);
}

/**
 * @param {SaveStatus} saveStatus
 * @param {string} text
 */
export function drawSaveStatus(saveStatus, text) {
  setText(find("#saved span"), text);
  setAttribute(find("#saved"), "data-keeping", saveStatus);
  setVisible(button("reload"), saveStatus === "outdated");
}
