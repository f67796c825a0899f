// Draws the line above the message: the heading, the puzzle's name, and the score or the stars.

import { setAttribute } from "../../board/markup.js";
import { find, make, setChildren, setText, setVisible } from "../../ui/dom.js";
import { isolated, t } from "../../ui/i18n.js";
import { subtitleOf, titleOf } from "../../library/titles.js";
import { timeText } from "../stopwatch.js";

/** @import { GameState } from "../state.js" */
/**
 * @typedef {object} Headline
 * @property {string} large the heading, or the number that it begins with
 * @property {string} [small] the rest of the heading
 * @property {boolean} [isResult]
 * @property {boolean} [isSentence] the heading is longer, and is set smaller
 * @property {string} [standing] what the score is compared with
 * @property {boolean} [hasClock] the timer is shown, if the player has switched it on
 * @property {boolean[]} [stars] after a win, whether each star is earned
 * @property {number} [best] once the game has ended, the player's best in its puzzle
 * @property {string} [page] in the review, which of its moments this is
 */

/**
 * @param {GameState} state
 * @param {Headline} headline
 */
export function drawHeadline(state, headline) {
  const { large, small, isResult, isSentence, standing, hasClock, stars, best, page } = headline;
  const { game: { puzzle }, set, review, settings } = state;
  const detail = set?.numberOf(puzzle) ? isolated(set.title) : subtitleOf(state, puzzle);
  setAttribute(find("#headline"), "class", isResult ? "result" : isSentence && "sentence");
  setText(find("#score b"), large);
  setText(find("#score span"), small ?? "");
  setVisible(find("#puzzle-name"), !review);
  setText(find("#puzzle-name span"), titleOf(state, puzzle));
  setText(find("#puzzle-name small"), detail);
  setVisible(find("#clock"), Boolean(settings.timer && hasClock));
  drawTime(state);
  setText(find("#standing"), standing ?? "");
  setVisible(find("#moments"), Boolean(page));
  setText(find("#moments span"), page ?? "");
  setAttribute(find(".panel"), "data-best", best?.toString());
  setAttribute(find(".panel"), "data-stars", stars?.filter(Boolean).length.toString());
  setChildren(find("#stars"), [...stars?.entries() ?? []], ([index, isEarned]) => {
    const title = [t("Solved"), t("Without help"), t("Par")][index];
    const ariaLabel = `${isEarned ? t("Star earned:") : t("Star not earned:")} ${title}`;
    const star = make("i", isEarned ? "★" : "☆");
    return Object.assign(star, {
      role: "img",
      ariaLabel,
      title,
      className: isEarned ? "earned" : "",
    });
  });
}

/**
 * Writes the time on the clock. A game that was not timed from its first jump has none.
 * @param {GameState} state
 */
export function drawTime({ game, stopwatch }) {
  const elapsed = game.jumps.length ? stopwatch.addTo(game).elapsed : 0;
  setText(find("#clock"), elapsed === undefined ? "–:––" : timeText(elapsed));
}
