// A game as the part of an address after "#". docs/formats.md gives the format.

import { Goal, ONE_PEG } from "./goal.js";
import { Position } from "./position.js";

/** @typedef {{start: Position, goal: Goal, jumps: string[]}} Shared */

/** Version 2 adds the goal, so a game without one is still written in version 1. */
const VERSION = 2;

/** Tells a link that was cut or altered from a shorter game. @param {string} text */
function check(text) {
  const sum = [...text].reduce((sum, char) => (sum * 131 + char.charCodeAt(0)) % 65521, 0);
  return sum.toString(16).padStart(4, "0");
}

/** @param {{start: Position, goal: Goal}} puzzle @param {string[]} jumps */
export function writeLink({ start, goal }, jumps) {
  const setup = goal.exactly
    ? [2, start.board.id, start.code, goal.code]
    : [1, start.board.id, start.code];
  const text = [...setup, jumps.join("").replaceAll("-", "")].join(".");
  return `${text}.${check(text)}`;
}

/** @param {string} written with nothing between the holes */
export const jumpsIn = (written) =>
  [...written.matchAll(/([a-z]\d+)([a-z]\d+)/g)].map(([, from, to]) => `${from}-${to}`);

/** @param {string} link */
export const jumpsOfLink = (link) => jumpsIn(link.split(".").at(-2) ?? "");

/**
 * @param {import("./position.js").Boards} boards
 * @param {string} fragment
 * @returns {Shared | "damaged" | "newer"}
 */
export function readLink(boards, fragment) {
  // Messages wrap long links, and go on after them.
  const joined = fragment.replace(/%[0-9a-f]{2}|[\s\p{Cf}]/giu, "").toLowerCase();
  if (Number(/^(\d+)\./.exec(joined)?.[1]) > VERSION) return "newer";
  const [link = ""] = /^(1\.\w+|2\.\w+\.[0-9a-f]+)\.[0-9a-f]+\.\w*\.\w{4}/.exec(joined) ?? [];
  const [, id, ...codes] = link.split(".").slice(0, -2);
  const board = boards.get(id);
  if (!board) return "damaged";

  const [start, exactly] = codes.map((code) => Position.fromCode(board, code));
  const read = { start, goal: exactly ? new Goal(exactly) : ONE_PEG, jumps: jumpsOfLink(link) };
  const playable = start.pegs.size && read.goal.pegs &&
    read.goal.along(start, read.jumps).length > read.jumps.length;
  // Only a link that we would write ourselves is whole.
  return playable && writeLink(read, read.jumps) === link ? read : "damaged";
}
