// Makes a backup as a file or as text, and restores one. The player is first told what restoring
// will do, and it is then done completely or not at all.

import { isDay, today } from "../../core/dates.js";
import { MAX_BYTES, readBackup, writeBackup } from "../../store/backup-format.js";
import { planMerge } from "../../store/merge.js";
import { bringIntoView, button, find, findAs } from "../../ui/dom.js";
import { reloadFromStore } from "../../ui/game-actions.js";
import { askOnceToKeepStorage } from "../../ui/keep-storage.js";
import { state } from "../../ui/state.js";
import { dayText, listed, sentences, t } from "../../ui/i18n.js";
import { copy } from "../share/clipboard.js";

/** @import { Backup, BackupFault } from "../../store/backup-format.js" */

const [backupStatus, restoreStatus] = [find("#backup-status"), find("#restore-status")];
const file = findAs("[data-restore]", HTMLInputElement);
const [backupField, restoreField] = ["#backup-text", "#restore-text"].map((id) =>
  findAs(id, HTMLTextAreaElement)
);
/**
 * A download's URL is released after this long, because the page cannot tell when it has been used.
 */
const DOWNLOAD_MS = 60_000;

/**
 * The backup that has been read, and is waiting for the player to confirm it.
 * @type {Backup | null}
 */
let pendingBackup = null;

export function resetBackup() {
  backupStatus.textContent = backupField.value = "";
  backupField.hidden = true;
  showRestoreStatus("");
  readFile(); // the player may have chosen a file while this script was loading
}

function download() {
  const href = URL.createObjectURL(
    new Blob([writeBackup(state.store.storage)], { type: "application/json" }),
  );
  const name = `peg-solitaire-${today()}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  // A page cannot see whether the file was saved, so the message says only that it was requested.
  backupStatus.textContent = t("askedForFile", { name });
}

function copyAsText() {
  Object.assign(backupField, { value: writeBackup(state.store.storage), hidden: false });
  copy(backupField, backupStatus);
}

/**
 * @param {string} text
 * @param {Backup | null} [backup] a backup for the player to confirm
 */
function showRestoreStatus(text, backup = null) {
  pendingBackup = backup;
  restoreStatus.textContent = text;
  button("restore").hidden = !backup;
  if (text) bringIntoView(backup ? button("restore") : restoreStatus);
}

async function readFile() {
  const [chosen] = file.files ?? [];
  if (!chosen) return;
  showRestoreStatus("");
  try {
    if (chosen.size > MAX_BYTES) showRestoreStatus(t("tooLarge"));
    else previewRestore(await chosen.text());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    showRestoreStatus(t("unreadable"));
  }
  file.value = ""; // so that the same file can be chosen again
}

/** @param {Backup} backup */
const mergeOf = ({ entries }) =>
  planMerge(state.store, entries, { library: state.library, open: state.game });

/** @param {string} text */
function previewRestore(text) {
  if (text.length > MAX_BYTES) return showRestoreStatus(t("tooLarge"));
  const backup = readBackup(text);
  if (typeof backup === "string") return showRestoreStatus(backupFaultText(backup));
  const merge = mergeOf(backup);
  if (typeof merge === "string") return showRestoreStatus(backupFaultText(merge));
  const { games, records, results, steps, exercises, level, sets, choices } = merge.gains;
  const gains = [
    games && t("gainGames", { n: games }),
    records && t("gainRecords", { n: records }),
    results && t("gainResults", { n: results }),
    steps && t("gainSteps", { n: steps }),
    exercises && t("gainExercises", { n: exercises }),
    level && t("gainLevel", { n: level }),
    sets && t("gainSets", { n: sets }),
    choices && t("gainChoices", { n: choices }),
  ].filter((gain) => gain !== 0);
  const made = isDay(backup.made) &&
    t("madeOn", { date: dayText(backup.made, { dateStyle: "long" }) });
  const { copies, unreadable, damagedSets } = merge.gains;
  const changes = sentences(
    gains.length > 0 && t("willBring", { gains: listed(gains) }),
    copies > 0 && t("willCopy", { n: copies }),
    unreadable > 0 && t("willSetAside", { n: unreadable }),
    damagedSets > 0 && t("damagedSets", { n: damagedSets }),
  );
  showRestoreStatus(sentences(made, changes, changes ? t("nothingLost") : t("nothingNew")), backup);
}

/** @param {BackupFault | "outdated"} fault */
function backupFaultText(fault) {
  const texts = {
    "not JSON": t("notJson"),
    "foreign": t("notABackup"),
    "cut": t("backupCut"),
    "newer": t("backupNewer"),
    "outdated": t("outdated"),
  };
  return sentences(texts[fault], t("unchanged"));
}

/** @param {() => void} redraw */
function restore(redraw) {
  // The merge is planned again, because another tab may have played since the preview.
  const merge = pendingBackup && mergeOf(pendingBackup);
  if (!merge) return;
  file.focus();
  if (typeof merge === "string") return showRestoreStatus(backupFaultText(merge));
  if (!state.store.storage.writeAll(merge.writes)) {
    return showRestoreStatus(sentences(t("noRoom"), t("unchanged")));
  }
  restoreField.value = "";
  reloadFromStore();
  redraw();
  const warning = askOnceToKeepStorage(state.store.settings) &&
    sentences(t("mayBeCleared"), t("keepTheFile"));
  showRestoreStatus(sentences(t("restoredAll"), warning));
}

/** @param {() => void} redraw called after a backup has been restored */
export function bindBackup(redraw) {
  button("back-up").addEventListener("click", download);
  find("#backup-copy").addEventListener("click", copyAsText);
  file.addEventListener("change", readFile);
  restoreField.addEventListener(
    "input",
    () => restoreField.value.trim() ? previewRestore(restoreField.value) : showRestoreStatus(""),
  );
  button("restore").addEventListener("click", () => restore(redraw));
}
