// Writes and reads a game as the part of a link after "#". docs/formats.md gives the format.

import { boardOf } from "./board.js";
import { Goal, ONE_PEG } from "./goal.js";
import { Position } from "./position.js";

/** @typedef {{start: Position, goal: Goal, jumps: string[]}} Shared */

/** Version 2 adds the goal, so a game without one is still written in version 1. */
const VERSION = 2;

const CHECKSUM_BASE = 131;
const CHECKSUM_MODULUS = 65521;
/** One jump as a link writes it: "d2d4". */
const HOLE_PAIR = /([a-z]\d+)([a-z]\d+)/g;
/** What wrapping a line may put into a link: spaces and invisible characters, escaped or not. */
const WRAPPING = /%[0-9a-f]{2}|[\s\p{Cf}]/giu;
const LEADING_VERSION = /^(\d+)\./;
/** The version, the board, the start, the goal (in version 2), the jumps and the checksum. */
const LINK = /^(1\.[\w-]+|2\.[\w-]+\.[0-9a-f]+)\.[0-9a-f]+\.\w*\.\w{4}/;

/**
 * Without a checksum, a link that was cut or altered could pass for a shorter or another game.
 * @param {string} text
 */
export function checksum(text) {
  const sum = [...text].reduce(
    (sum, char) => (sum * CHECKSUM_BASE + char.charCodeAt(0)) % CHECKSUM_MODULUS,
    0,
  );
  return sum.toString(16).padStart(4, "0");
}

/**
 * @param {{start: Position, goal: Goal}} puzzle
 * @param {string[]} jumps
 */
export function writeLink({ start, goal }, jumps) {
  const setup = goal.exactly
    ? [2, start.board.id, start.code, goal.code]
    : [1, start.board.id, start.code];
  const text = [...setup, writeJumps(jumps)].join(".");
  return `${text}.${checksum(text)}`;
}

/**
 * A mail or chat program may wrap a long link over several lines.
 * @param {string} fragment
 */
export const unwrapped = (fragment) => fragment.replace(WRAPPING, "").toLowerCase();

/**
 * Writes jumps with nothing between the holes, such as "d2d4f3d3".
 * @param {string[]} jumps
 */
export const writeJumps = (jumps) => jumps.join("").replaceAll("-", "");

/**
 * Reads what `writeJumps` has written.
 * @param {string} written
 */
export const jumpsIn = (written) =>
  [...written.matchAll(HOLE_PAIR)].map(([, from, to]) => `${from}-${to}`);

/** @param {string} link */
export const jumpsOfLink = (link) => jumpsIn(link.split(".").at(-2) ?? "");

/**
 * @param {import("./board.js").Boards} boards
 * @param {string} fragment
 * @returns {Shared | "damaged" | "newer"}
 */
export function readLink(boards, fragment) {
  const joined = unwrapped(fragment);
  if (Number(LEADING_VERSION.exec(joined)?.[1]) > VERSION) return "newer";
  // Other text may follow the link.
  const [link = ""] = LINK.exec(joined) ?? [];
  const [, id, ...codes] = link.split(".").slice(0, -2);
  const board = boardOf(boards, id);
  if (!board) return "damaged";

  const [start, exactly] = codes.map((code) => Position.fromCode(board, code));
  const game = { start, goal: exactly ? new Goal(exactly) : ONE_PEG, jumps: jumpsOfLink(link) };
  const playable = start.pegs.size && game.goal.pegs &&
    game.goal.along(start, game.jumps).length > game.jumps.length;
  // The link is intact only if writing its game again gives the same text, checksum included.
  return playable && writeLink(game, game.jumps) === link ? game : "damaged";
}
