// The button Next, which names what it leads to.

import { today } from "../../core/dates.js";
import { nameOfBoard } from "../../ui/boards.js";
import { dayText, t, tn } from "../../ui/i18n.js";
import { puzzleAfter } from "../../library/next.js";
import { titleOf } from "../../library/titles.js";

/**
 * @param {import("../state.js").GameState} state
 * @returns {import("../../ui/buttons.js").Button}
 */
export function nextButton(state) {
  const { game, lostGame, set } = state;
  /** @param {import("../../core/puzzle.js").Puzzle} puzzle */
  const nameIt = (puzzle) => t("Next: {puzzle}", { puzzle: titleOf(state, puzzle) });
  if (lostGame) return { label: nameIt(lostGame.puzzle), note: t("Once more, from its start") };
  if (set?.placeOf(game.puzzle)) {
    const upcoming = set.unsolvedAfter(game.puzzle);
    return upcoming
      ? { label: nameIt(upcoming), note: set.placeOf(upcoming) }
      : { label: t("See the whole set"), note: t("Solved: {n} of {total}", set.count) };
  }
  const puzzle = puzzleAfter(state, game.puzzle);
  if (!puzzle) return { label: t("Go to Puzzles"), note: t("You have solved the whole library!") };
  const { date } = puzzle;
  if (date) {
    const label = date === today() ? t("Next: today’s puzzle") : t("Next: yesterday’s puzzle");
    return { label, note: dayText(date, { weekday: "long", day: "numeric", month: "long" }) };
  }
  const { board, pegs } = puzzle.start;
  const blanks = { board: nameOfBoard(board), n: pegs.size };
  return { label: nameIt(puzzle), note: tn("{board}, {n} peg", "{board}, {n} pegs", blanks) };
}
