// Makes a backup as a file or as text, and restores one. The player is first told what restoring
// will do, and it is then done completely or not at all.

import { isDay, today } from "../core/dates.js";
import { MAX_BYTES, readBackup, writeBackup } from "../store/backup-format.js";
import { planMerge } from "../store/merge.js";
import { copy } from "../ui/clipboard.js";
import { bringIntoView, button, find, findAs } from "../ui/dom.js";
import { dayText, listed, sentences, t, tn } from "../ui/i18n.js";
import { askOnceToKeepStorage } from "../ui/keep-storage.js";
import { applySettings } from "../ui/settings.js";

/** @import { Backup, BackupFault } from "../store/backup-format.js" */
/** @import { Context } from "../library/context.js" */

const [backupStatus, restoreStatus] = [find("#backup-status"), find("#restore-status")];
const file = findAs("[data-restore]", HTMLInputElement);
const [backupField, restoreField] = ["#backup-text", "#restore-text"].map((id) =>
  findAs(id, HTMLTextAreaElement)
);

/**
 * The backup that has been read, and is waiting for the player to confirm it.
 * @type {Backup | null}
 */
let pendingBackup = null;

export function resetBackup() {
  backupStatus.textContent = backupField.value = "";
  backupField.hidden = true;
  showRestoreStatus("");
}

/** @param {Context} state */
function download(state) {
  const href = URL.createObjectURL(
    new Blob([writeBackup(state.store.storage)], { type: "application/json" }),
  );
  const name = `peg-solitaire-${today()}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // A page cannot see whether the file was saved, so the message says only that it was requested.
  backupStatus.textContent = t(
    "Your browser was asked to save {name}. If no file comes, copy it as text.",
    { name },
  );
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

/** @param {Context} state */
async function readFile(state) {
  const [chosen] = file.files ?? [];
  if (!chosen) return;
  showRestoreStatus("");
  try {
    if (chosen.size > MAX_BYTES) refuseAsTooLarge();
    else previewRestore(state, await chosen.text());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    showRestoreStatus(t("The browser could not read this file. Nothing was changed."));
  }
  file.value = ""; // so that the same file can be chosen again
}

/**
 * @param {Context} state
 * @param {Backup} backup
 */
const mergeOf = ({ store, library }, { entries }) =>
  planMerge(store, entries, { library, open: store.openGame });

/**
 * @param {Context} state
 * @param {string} text
 */
function previewRestore(state, text) {
  if (text.length > MAX_BYTES) return refuseAsTooLarge();
  const backup = readBackup(text);
  if (typeof backup === "string") return refuse(backup);
  const merge = mergeOf(state, backup);
  if (typeof merge === "string") return refuse(merge);
  const { games, records, results, steps, exercises, level, sets, choices } = merge.gains;
  const { times, secondChances, plans } = merge.gains;
  const gains = [
    games && tn("{n} game", "{n} games", { n: games }),
    records && tn("{n} record", "{n} records", { n: records }),
    results && tn("{n} classic score", "{n} classic scores", { n: results }),
    times && tn("{n} best time", "{n} best times", { n: times }),
    secondChances && tn("{n} won second chance", "{n} won second chances", { n: secondChances }),
    steps && tn("{n} step of the course", "{n} steps of the course", { n: steps }),
    plans && tn("{n} drawn plan", "{n} drawn plans", { n: plans }),
    exercises && tn("{n} exercise of Practice", "{n} exercises of Practice", { n: exercises }),
    level && t("level {n} in Practice", { n: level }),
    sets && tn("{n} set of puzzles", "{n} sets of puzzles", { n: sets }),
    choices && tn("{n} setting", "{n} settings", { n: choices }),
  ].filter((gain) => gain !== 0);
  const made = isDay(backup.made) &&
    t("Backup of {date}.", { date: dayText(backup.made, { dateStyle: "long" }) });
  const { copies, unreadable, damagedSets } = merge.gains;
  const changes = sentences(
    gains.length > 0 && t("Restoring it will bring in {gains}.", { gains: listed(gains) }),
    copies > 0 &&
      tn(
        "{n} game differs from yours, and will be kept beside it.",
        "{n} games differ from yours, and will be kept beside them.",
        { n: copies },
      ),
    unreadable > 0 &&
      tn(
        "{n} game in it cannot be read, and will not be listed.",
        "{n} games in it cannot be read, and will not be listed.",
        { n: unreadable },
      ),
    damagedSets > 0 &&
      tn(
        "{n} set in it cannot be read, or only in part.",
        "{n} sets in it cannot be read, or only in part.",
        { n: damagedSets },
      ),
  );
  showRestoreStatus(
    sentences(
      made,
      changes,
      changes ? t("Nothing here will be lost.") : t("All that it holds is here already."),
    ),
    backup,
  );
}

const refuseAsTooLarge = () =>
  showRestoreStatus(t("This is over 20 MB, too large for a backup. Nothing was changed."));

/** @param {BackupFault | "outdated" | "no room"} fault */
function refuse(fault) {
  const texts = {
    "not JSON": t("This is not a backup of this game: it is not JSON in UTF-8."),
    "foreign": t("This is not a backup of this game."),
    "cut": t("This backup is cut short or damaged. Use the file as the game saved it."),
    "newer": t("This backup is from a newer version. Reload the page, and try again."),
    "outdated": t("A newer version has saved here, so this page no longer does."),
    "no room": t("There is no room for it: storage is blocked or full."),
  };
  showRestoreStatus(sentences(texts[fault], t("Nothing was changed.")));
}

/**
 * @param {Context} state
 * @param {() => void} redraw
 */
function restore(state, redraw) {
  // The merge is planned again, because another tab may have played since the preview.
  const merge = pendingBackup && mergeOf(state, pendingBackup);
  if (!merge) return;
  file.focus();
  if (typeof merge === "string") return refuse(merge);
  if (!state.store.storage.writeAll(merge.writes)) return refuse("no room");
  restoreField.value = "";
  applySettings();
  redraw();
  const warning = askOnceToKeepStorage(state.store.settings) &&
    sentences(
      t("A browser may clear your progress: Safari does, after a week away."),
      t("So keep your backup."),
    );
  showRestoreStatus(sentences(t("The backup is restored."), warning));
}

/**
 * @param {Context} state
 * @param {() => void} redraw called after a backup has been restored
 */
export function bindBackup(state, redraw) {
  button("back-up").addEventListener("click", () => download(state));
  find("#backup-copy").addEventListener("click", () => {
    Object.assign(backupField, { value: writeBackup(state.store.storage), hidden: false });
    copy(backupField, backupStatus);
  });
  file.addEventListener("change", () => readFile(state));
  restoreField.addEventListener(
    "input",
    () =>
      restoreField.value.trim() ? previewRestore(state, restoreField.value) : showRestoreStatus(""),
  );
  button("restore").addEventListener("click", () => restore(state, redraw));
}
