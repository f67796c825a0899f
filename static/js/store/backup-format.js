// Writes and reads a backup, which is all of a player's stored data as one text. docs/formats.md
// gives the format.

import { today } from "../core/dates.js";
import { ANSWERS } from "./answers.js";
import { isObject, parse } from "./entry.js";
import { STORE_VERSION } from "./migrations.js";
import { LESSON_GAMES, SECOND_CHANCE_GAMES } from "./saves.js";

const NAME = "peg-solitaire-backup";
const VERSION = 1;
export const MAX_BYTES = 20_000_000;

const UNPRINTABLE_EXCEPT_NEWLINE = /[^\n -~]/g;

/** @typedef {{made: string, entries: [string, string][]}} Backup */
/**
 * Why a text cannot be restored. It is not JSON in UTF-8 ("not JSON"), it is JSON but no backup
 * ("foreign"), it is an incomplete or damaged backup ("cut"), or a later release wrote it ("newer").
 * @typedef {"not JSON" | "foreign" | "cut" | "newer"} BackupFault
 */

/**
 * Whether an entry goes into a backup. Some are left out, because they mean something only in the
 * browser that wrote them.
 * @param {string} key
 */
export const isBackedUp = (key) =>
  ![LESSON_GAMES, SECOND_CHANCE_GAMES].some((prefix) => key.startsWith(prefix)) &&
  ![STORE_VERSION, ANSWERS].includes(key);

/**
 * Writes the backup with one entry on each line. It is in ASCII, which an editor is least likely to
 * alter.
 * @param {import("./storage.js").SafeStorage} storage
 */
export function writeBackup(storage) {
  const entries = storage.entries.filter(([key]) => isBackedUp(key));
  const lines = entries.map(([key, text]) => {
    const value = parse(text);
    const isPlain = isObject(value) && JSON.stringify(value) === text;
    return `${JSON.stringify(key)}: ${isPlain ? text : JSON.stringify(text)}`;
  });
  const head = `{"format": "${NAME}", "version": ${VERSION}, "made": "${today()}", "entries": {`;
  /** @param {string} char */
  const escaped = (char) => "\\u" + char.charCodeAt(0).toString(16).padStart(4, "0");
  return [head, lines.join(",\n"), "}}\n"].join("\n").replace(UNPRINTABLE_EXCEPT_NEWLINE, escaped);
}

/**
 * @param {string} text
 * @returns {Backup | BackupFault}
 */
export function readBackup(text) {
  // A browser reads each byte that is not UTF-8 as this character, which would garble a title.
  if (text.includes("\ufffd")) return "not JSON";
  const parsed = parse(text);
  if (parsed === null) return text.includes(NAME) ? "cut" : "not JSON";
  if (parsed.format !== NAME) return "foreign";
  if (parsed.version > VERSION) return "newer";
  if (parsed.version !== VERSION || !isObject(parsed.entries)) return "cut";
  /** @type {[string, string][]} */
  const entries = Object.entries(parsed.entries)
    .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);
  return { made: parsed.made, entries };
}
