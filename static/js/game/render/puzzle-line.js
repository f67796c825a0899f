// Draws the line with the puzzle's name, and the way to its set or to today's puzzle.

import { button, find, setText, setVisible } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
import { subtitleOf, titleOf } from "../puzzle-titles.js";

/** @import { GameState } from "../state.js" */

/**
 * @param {GameState} state
 * @param {import("../../core/puzzle.js").Puzzle} puzzle the one on the board
 */
export function drawPuzzleLine(state, puzzle) {
  setText(find("#puzzle-name span"), titleOf(state, puzzle));
  setText(find("#puzzle-name small"), subtitleOf(state, puzzle));
  drawToday(state);
}

/** @param {GameState} state */
function drawToday({ watching, game, day, hasJumped, set }) {
  const { today, isSolved: isTodaySolved, minutesToMidnight } = day;
  const { date } = game.puzzle.origin;
  // The way to a set takes the place of the way to today's puzzle.
  const place = set?.placeOf(game.puzzle) ?? "";
  setVisible(button("show-set"), place !== "");
  setText(button("show-set"), place);
  const isAtRest = !place && !watching && (!hasJumped || !game.played || game.isOver);
  const isOlderDaily = !place && date !== null && date < today;
  setVisible(button("today"), isOlderDaily || isAtRest && !isTodaySolved && date !== today);
  const isWaiting = isAtRest && isTodaySolved && !isOlderDaily;
  setVisible(find("#next-daily"), isWaiting);
  if (!isWaiting) return;
  const when = inMinutes(minutesToMidnight);
  setText(
    find("#next-daily"),
    date ? t("Next {when}", { when }) : t("Next daily puzzle {when}", { when }),
  );
}

/** @param {number} minutes */
function inMinutes(minutes) {
  const format = new Intl.RelativeTimeFormat(language, { style: "short" });
  return minutes < 60
    ? format.format(minutes, "minute")
    : format.format(Math.round(minutes / 60), "hour");
}
