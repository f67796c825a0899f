// What puzzles are called. But for the classic game's, these words come with the part "boards".

import { CLASSIC } from "../core/puzzle.js";
import { knows, language, t } from "./words.js";

/** @param {import("../core/puzzle.js").Puzzle} puzzle @returns {string} */
export function titleOf(puzzle) {
  const { kind, name, start, goal } = puzzle;
  if (kind === "shared") return t("shared", { puzzle: titleOf(puzzle.origin) });
  if (kind === CLASSIC) return t("classic");
  const board = t(`board.${start.board.id}`);
  if (kind === "start" && goal.exactly) {
    const [from, to] = [start.empty.join(", "), goal.holes[0]];
    return t("startAndGoal", { n: goal.pegs, board, from, to });
  }
  if (kind === "start") {
    return start.game().start ? t("start", { board, hole: start.empty.join(", ") }) : board;
  }
  if (kind === "daily") {
    const day = new Date(`${name}T12:00`);
    const date = day.toLocaleDateString(language, { day: "numeric", month: "short" });
    return t("daily", { date: date.replace(" ", "\u00a0") });
  }
  if (kind === "figure" && knows(`figure.${name}`)) return t(`figure.${name}`);
  return t("custom");
}
