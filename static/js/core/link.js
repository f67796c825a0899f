// A game as the part of an address after "#". docs/formats.md gives the format.

import { Position } from "./position.js";

const VERSION = 1;

/** Tells a link that was cut or altered from a shorter game. @param {string} text */
function check(text) {
  const sum = [...text].reduce((sum, char) => (sum * 131 + char.charCodeAt(0)) % 65521, 0);
  return sum.toString(16).padStart(4, "0");
}

/** @param {Position} start @param {string[]} jumps */
export function writeLink(start, jumps) {
  const text = [VERSION, start.board.id, start.code, jumps.join("").replaceAll("-", "")].join(".");
  return `${text}.${check(text)}`;
}

/** @param {string} link */
export function jumpsOfLink(link) {
  const written = link.split(".")[3] ?? "";
  return [...written.matchAll(/([a-z]\d+)([a-z]\d+)/g)].map(([, from, to]) => `${from}-${to}`);
}

/**
 * @param {import("./position.js").Boards} boards
 * @param {string} fragment
 * @returns {{start: Position, jumps: string[]} | "damaged" | "newer"}
 */
export function readLink(boards, fragment) {
  // Messages wrap long links, and go on after them.
  const joined = fragment.replace(/%[0-9a-f]{2}|[\s\p{Cf}]/giu, "").toLowerCase();
  const link = /^(\w*\.){4}\w{4}/.exec(joined)?.[0] ?? joined;
  if (Number(/^(\d+)\./.exec(link)?.[1]) > VERSION) return "newer";

  const [, id, code = ""] = link.split(".");
  const board = boards.get(id);
  if (!board || !/^[0-9a-f]{1,16}$/.test(code)) return "damaged";
  const [start, jumps] = [Position.fromCode(board, code), jumpsOfLink(link)];
  const playable = start.pegs.size && start.along(jumps).length > jumps.length;
  // Only a link that we would write ourselves is whole.
  return playable && writeLink(start, jumps) === link ? { start, jumps } : "damaged";
}
