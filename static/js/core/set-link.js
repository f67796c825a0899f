// Writes and reads a set of puzzles as the part of a link after "#". docs/formats.md gives the
// format.

import { boardOf } from "./board.js";
import { Goal } from "./goal.js";
import { checksum, unwrapped } from "./link.js";
import { orNull } from "./or-null.js";
import { Position } from "./position.js";
import { Puzzle } from "./puzzle.js";

/** @typedef {{title: string, puzzles: Puzzle[]}} PuzzleSet */

/** With these limits, the link of a set fits into a QR code, unless its title is full of emoji. */
export const MAX_PUZZLES = 30;
export const MAX_TITLE = 60;
/** Any number of accents can be piled on one letter, so a title's code points are limited too. */
const MAX_CODE_POINTS = 10 * MAX_TITLE;

/**
 * One character as people count them: a flag, or a symbol with its accents and whatever else is
 * joined to it. `Intl.Segmenter` would do this, but Firefox has it only from version 125.
 */
const CHARACTER =
  /\p{RI}{2}|.(?:\u200d\p{So}|\p{Grapheme_Extend}|\p{Mc}|\p{Emoji_Modifier}|\u200d)*/gsu;

/** @param {string} title */
export const isTooLong = (title) =>
  [...title].length > MAX_CODE_POINTS || [...title.matchAll(CHARACTER)].length > MAX_TITLE;

const VERSION = 1;
const LEADING_VERSION = /^set(\d+)\./;
/** The title, the boards and puzzles, and the checksum. */
const LINK = /^set1\.((?:[0-9a-f]{2})+)\.((?:[\w-]+\.)+)\.\w{4}/;
const START_AND_GOAL = /^[0-9a-f]+(-[0-9a-f]+)?$/;

/** @param {string} fragment */
export const isSetLink = (fragment) => unwrapped(fragment).startsWith("set");

/**
 * The title is in hexadecimal, which comes through a change of case or any program's escaping.
 * @param {PuzzleSet} set
 */
export function writeSetLink({ title, puzzles }) {
  const hex = encodeURIComponent(title).replace(
    /%(..)|./g,
    (char, escaped) => escaped?.toLowerCase() ?? char.charCodeAt(0).toString(16),
  );
  const fields = puzzles.flatMap(({ start, goal }, n) => [
    ...start.board === puzzles[n - 1]?.start.board ? [] : [start.board.id],
    goal.exactly ? `${start.code}-${goal.code}` : start.code,
  ]);
  const text = [`set${VERSION}`, hex, ...fields, ""].join(".");
  return `${text}.${checksum(text)}`;
}

/**
 * @param {import("./board.js").Boards} boards
 * @param {string} fragment
 * @returns {PuzzleSet | "damaged" | "newer" | "too large"}
 */
export function readSetLink(boards, fragment) {
  const joined = unwrapped(fragment);
  if (Number(LEADING_VERSION.exec(joined)?.[1]) > VERSION) return "newer";
  const [link, hex = "", listed = ""] = LINK.exec(joined) ?? [];
  const title = orNull(() => decodeURIComponent(hex.replace(/../g, "%$&")));
  if (!title) return "damaged";
  const fields = listed.split(".").slice(0, -1);
  const count = fields.filter((field) => START_AND_GOAL.test(field)).length;
  if (count > MAX_PUZZLES || isTooLong(title)) return "too large";

  const puzzles = [];
  let board;
  for (const field of fields) {
    if (!START_AND_GOAL.test(field)) board = boardOf(boards, field);
    else if (board) {
      const on = board;
      const [start, exactly] = field.split("-").map((code) => Position.fromCode(on, code));
      puzzles.push(Puzzle.at(start, new Goal(exactly)));
    }
  }
  const arePlayable = puzzles.every(({ start, goal }) => start.pegs.size && goal.pegs);
  const areDistinct = new Set(puzzles.map(({ key }) => key)).size === puzzles.length;
  // The link is intact only if writing its set again gives the same text, checksum included.
  const isIntact = writeSetLink({ title, puzzles }) === link;
  return isIntact && arePlayable && areDistinct ? { title, puzzles } : "damaged";
}
