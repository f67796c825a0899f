// Writes games and positions, in the page's language, as text that can be pasted back in.
// docs/text.md gives the notation, and app/notation/words must have the words of these lines.

import { t } from "./i18n.js";

/** @import { Game } from "../core/game.js" */

const MOVES_PER_LINE = 6;

/** @param {Game} game */
export function writeGame({ start: { board, empty, pegs }, goal, moves }) {
  const holes = empty.length && empty.length < pegs.size
    ? t("Empty: {holes}", { holes: empty.join(" ") })
    : t("Pegs: {holes}", { holes: board.holes.filter((hole) => pegs.has(hole)).join(" ") });
  const lines = [boardLine(board), holes, ...goalLine(goal)];
  for (let n = 0; n < moves.length; n += MOVES_PER_LINE) {
    lines.push(moves.slice(n, n + MOVES_PER_LINE).join(" "));
  }
  return lines.join("\n");
}

/**
 * Draws the game's current position in characters. The legend "X = peg" keeps the reader from
 * taking the pegs for the empty holes.
 * @param {Game} game
 */
export function writePicture({ position, goal }) {
  const { holes, points } = position.board;
  const left = Math.min(...holes.map((hole) => points[hole][0]));
  /** @type {Map<number, string>} */
  const rows = new Map();
  for (const hole of holes) {
    const [x, y] = points[hole];
    const before = (rows.get(y) ?? "").padEnd(Math.round(2 * (x - left)));
    rows.set(y, before + (position.has(hole) ? "X" : "."));
  }
  return [boardLine(position.board), ...rows.values(), t("X = peg"), ...goalLine(goal)].join(
    "\n",
  );
}

/**
 * Only its id describes a drawn board, so that is never translated.
 * @param {import("../core/board.js").Board} board
 */
const boardLine = ({ id, translatedId = id }) => t("Board: {board}", { board: translatedId });

/** @param {Game["goal"]} goal */
const goalLine = ({ exactly, holes }) =>
  exactly ? [t("Goal: {holes}", { holes: holes.join(" ") })] : [];
