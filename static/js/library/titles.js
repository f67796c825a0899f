// Builds the titles of puzzles.

import { weekdayOf } from "../core/dates.js";
import { CLASSIC } from "../core/puzzle.js";
import { nameOfBoard } from "../ui/boards.js";
import { dayText, t, tn } from "../ui/i18n.js";

/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { Context } from "./context.js" */

/**
 * @param {Context} state
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function titleOf(state, puzzle) {
  const { kind, date, start, goal } = puzzle;
  if (kind === "shared") {
    return t("{puzzle} (shared game)", { puzzle: titleOf(state, puzzle.origin) });
  }
  if (kind === "restored") {
    return t("{puzzle} (restored)", { puzzle: titleOf(state, puzzle.origin) });
  }
  if (puzzle.isSecondChance) return t("Second chance");
  if (kind === CLASSIC) return t("Classic");
  if (date) return t("Daily puzzle, {date}", { date: dayText(date) });
  const listing = state.library.listingOf(puzzle);
  if (listing?.title) return listing.title;
  const [board, from] = [nameOfBoard(start.board), start.empty.join(", ")];
  if (kind !== "start") {
    return listing
      ? t("Ladder {n}", { n: listing.index + 1 })
      : tn("{board}, {n} peg", "{board}, {n} pegs", { board, n: start.pegs.size });
  }
  if (goal.exactly) {
    return tn("{board}, start {from}, goal {to}", "{board}, pattern of {n} pegs", {
      n: goal.pegs,
      board,
      from,
      to: goal.holes[0],
    });
  }
  return start.game().start ? t("{board}, {hole} empty", { board, hole: from }) : board;
}

/**
 * What follows a puzzle's title above the board: its difficulty or its chapter, if it has one.
 * @param {Context} state
 * @param {Puzzle} puzzle
 */
export function subtitleOf(state, puzzle) {
  // A full board is known by its own name, even if it is on the ladder too.
  if (puzzle.start.isFullBoard || puzzle.origin !== puzzle) return "";
  if (puzzle.date) return t("difficulty {n}/7", { n: weekdayOf(puzzle.date) });
  return state.library.listingOf(puzzle)?.chapter?.title ?? "";
}
