// Builds the titles of puzzles, and looks up their par.

import { weekdayOf } from "../core/dates.js";
import { CLASSIC } from "../core/puzzle.js";
import { find } from "../ui/dom.js";
import { state } from "./state.js";
import { dayText, t, tn } from "../ui/i18n.js";

/** @import { Puzzle } from "../core/puzzle.js" */

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function titleOf(puzzle) {
  const { kind, date, start, goal } = puzzle;
  if (kind === "shared") return t("{puzzle} (shared game)", { puzzle: titleOf(puzzle.origin) });
  if (kind === "restored") return t("{puzzle} (restored)", { puzzle: titleOf(puzzle.origin) });
  if (kind === CLASSIC) return t("Classic");
  if (date) return t("Daily puzzle, {date}", { date: dayText(date) });
  const listing = state.library?.listingOf(puzzle);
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

/** @param {import("../core/board.js").Board} board */
export function nameOfBoard({ name, lattice, holes: { length: size } }) {
  return name ?? {
    square: t("{size}-hole board", { size }),
    diagonal: t("{size}-hole diagonal board", { size }),
    triangular: t("{size}-hole triangular board", { size }),
  }[lattice];
}

/**
 * What follows a puzzle's title above the board: its difficulty or its chapter, if it has one.
 * @param {Puzzle} puzzle
 */
export function subtitleOf(puzzle) {
  // A full board is known by its own name, even if it is on the ladder too.
  if (puzzle.start.isFullBoard || puzzle.origin !== puzzle) return "";
  if (puzzle.date) return t("difficulty {n}/7", { n: weekdayOf(puzzle.date) });
  return state.library?.listingOf(puzzle)?.chapter?.title ?? "";
}

/**
 * The classic game is played before the library has loaded, so its par comes with the page.
 * @param {Puzzle} puzzle
 */
export const parOf = (puzzle) =>
  puzzle.origin.id === CLASSIC
    ? Number(find("#score").dataset.classicPar)
    : state.library?.parOf(puzzle);

/**
 * The fewest moves known to win a puzzle. Par does not fall when a shorter line is found.
 * @param {Puzzle} puzzle
 */
export const fewestOf = (puzzle) => state.library?.listingOf(puzzle)?.fewest ?? parOf(puzzle);
