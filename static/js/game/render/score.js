// Draws the two lines above the message: the puzzle's name and today's puzzle, and then the score.

import { setAttribute } from "../../board/markup.js";
import { merged } from "../../core/record.js";
import { bestOf, isScore, resultOf, starsOf } from "../../core/result.js";
import { perfectScore } from "../../client/coach-client.js";
import { button, find, make, setChildren, setText, setVisible } from "../../ui/dom.js";
import { language, t, tn } from "../../ui/i18n.js";
import { parOf, subtitleOf, titleOf } from "../puzzle-titles.js";
import { gameOnShow } from "../../play/scene.js";

/** @import { State } from "../state.js" */
/** @typedef {[before: string, value: number, after: string]} Figure */

/** @param {State} state */
export function drawScore(state) {
  const game = gameOnShow(state);
  setText(find("#puzzle-name span"), titleOf(game.puzzle));
  setText(find("#puzzle-name small"), subtitleOf(game.puzzle));
  drawToday(state);

  const hasStars = state.mode.name === "playing" && game.isSolved;
  const n = game.position.pegs.size;
  /** @type {(Figure | undefined)[]} */
  const figures = hasStars
    ? []
    : [["", n, tn("peg left", "pegs left", { n })], secondFigure(state)];
  setChildren(
    find("#score"),
    figures.filter((figure) => figure !== undefined),
    ([before, value, after]) => make("span", `${before} `, make("b", `${value}`), ` ${after}`),
  );
  const stars = hasStars ? starsOf(resultOf(game), parOf(game.puzzle)) : [];
  const isWinOnShow = state.mode.name === "playing" && game.isWon;
  setAttribute(find(".panel"), "data-stars", isWinOnShow && String(stars.filter(Boolean).length));
  setChildren(find("#stars"), [...stars.entries()], ([index, isEarned]) => {
    const name = [t("Solved"), t("Without help"), t("Par")][index];
    const ariaLabel = isEarned ? t("Star earned:") : t("Star not earned:");
    const star = Object.assign(make("i", isEarned ? "★" : "☆"), { role: "img", ariaLabel });
    return Object.assign(make("li", star, " ", name), { className: isEarned ? "earned" : "" });
  });
}

/**
 * Par is kept back until it is the next star to earn. Before that it would only be in the way.
 * @param {State} state
 */
export const parOnShow = ({ game, record }) => record.unaided ? parOf(game.puzzle) : undefined;

/**
 * The player's best in the open puzzle. An ended game counts even if it could not be recorded.
 * @param {State} state
 */
export const bestOnShow = ({ game, record }) =>
  bestOf(game.hasOwnResult ? merged(record, resultOf(game)) : record, game.goal);

/**
 * The number to compare the pegs with, if there is one.
 * @param {State} state
 * @returns {Figure | undefined}
 */
function secondFigure(state) {
  const [{ mode }, game] = [state, gameOnShow(state)];
  const n = game.moves.length;
  /** @param {number | undefined | false} par */
  const moves = (par) =>
    par
      ? /** @type {Figure} */ (["", n, tn("move, par {par}", "moves, par {par}", { n, par })])
      : undefined;
  if (mode.name === "watching") return moves(mode.line === "fewest" && parOf(game.puzzle));
  if (game.hasEnded) {
    const { pegs, unaidedPegs } = bestOnShow(state);
    if (!pegs || game.goal.pegs > 1) return undefined;
    if (!isScore(pegs, game.goal) && !state.record.solved) return undefined;
    return [t("Your best"), pegs, pegs === unaidedPegs ? "" : t("with help")];
  }
  const target = game.target ?? perfectScore(game);
  if (target) return game.goal.exactly ? undefined : [t("Target"), target, ""];
  return moves(parOnShow(state));
}

/** @param {State} state */
function drawToday({ mode, game, today, isTodaySolved, minutesToMidnight, hasJumped, set }) {
  const { date } = game.puzzle.origin;
  // The way to a set takes the place of the way to today's puzzle.
  const place = set?.placeOf(game.puzzle) ?? "";
  setVisible(button("show-set"), place !== "");
  setText(button("show-set"), place);
  const isAtRest = !place && mode.name === "playing" && (!hasJumped || !game.played || game.isOver);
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
