// A game as the part of an address after "#". docs/formats.md gives the format.

import { Refusal } from "../engine/server.js";
import { boards, t } from "../ui/dom.js";
import { Position } from "./position.js";

const VERSION = 1;

/** The pegs as one hexadecimal number, in which hole i is bit i. @param {Position} position */
export function pegsCode(position) {
  const bits = position.board.holes.map((hole) => Number(position.has(hole)));
  return parseInt(bits.reverse().join(""), 2).toString(16);
}

/** Tells a link that was cut or altered from a shorter game. @param {string} text */
function check(text) {
  const sum = [...text].reduce((sum, char) => (sum * 131 + char.charCodeAt(0)) % 65521, 0);
  return sum.toString(16).padStart(4, "0");
}

/** @param {Position} start @param {string[]} jumps */
export function writeLink(start, jumps) {
  const text = [VERSION, start.board.id, pegsCode(start), jumps.join("").replaceAll("-", "")];
  return `${text.join(".")}.${check(text.join("."))}`;
}

/** @param {string} fragment @returns {{start: Position, jumps: string[]}} */
export function readLink(fragment) {
  // Messages wrap long links, and go on after them.
  const joined = fragment.replace(/%[0-9a-f]{2}|[\s\p{Cf}]/giu, "").toLowerCase();
  const text = /^(\w*\.){4}\w{4}/.exec(joined)?.[0] ?? joined;
  if (Number(/^(\d+)\./.exec(text)?.[1]) > VERSION) throw new Refusal({ message: t("linkNewer") });

  const [, id, pegs = "", written = ""] = text.split(".");
  const board = boards.get(id);
  const bits = [...parseInt(pegs, 16).toString(2)].reverse();
  const start = board && new Position(board, board.holes.filter((_, i) => bits[i] === "1"));
  const jumps = [...written.matchAll(/([a-z]\d+)([a-z]\d+)/g)].map(([, from, to]) =>
    `${from}-${to}`
  );
  // Only a link that we would write ourselves is whole.
  if (
    start?.pegs.size && start.along(jumps).length > jumps.length && writeLink(start, jumps) === text
  ) {
    return { start, jumps };
  }
  throw new Refusal({ message: t("linkDamaged") });
}
