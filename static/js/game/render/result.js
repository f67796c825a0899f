// Draws the ways to go on from a game that has ended.

import { setAttribute } from "../../board/markup.js";
import { starsOf } from "../../core/result.js";
import { perfectScore } from "../../client/coach-client.js";
import { button, find, setText, setVisible } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { parOf } from "../puzzle-titles.js";
import { bestOnShow } from "./score.js";

/** @import { State } from "../state.js" */

/** @param {State} state */
export function drawResult(state) {
  const { game, mode, hasNoBetterEnding, news } = state;
  const { hasEnded, hasOwnResult, goal, target } = game;
  const pegs = game.position.pegs.size;
  const isSuccess = game.isWon || hasEnded && pegs === perfectScore(game);
  const canRetry = hasEnded && !isSuccess && !hasNoBetterEnding;
  const best = hasEnded && mode.name === "playing" && bestOnShow(state).pegs;
  setAttribute(find(".panel"), "data-best", best ? String(best) : false);
  find(".stage").classList.toggle("celebrating", news.celebration === "big");

  setVisible(button("retry"), canRetry);
  const isOnTarget = !goal.exactly && pegs <= (target ?? 0);
  setText(button("retry"), isOnTarget ? t("Go further back") : t("Play the ending again"));
  setVisible(button("next"), hasEnded && !canRetry);
  setVisible(button("again"), hasEnded);
  if (hasEnded) setText(button("again"), againText(state));
  // The message has this link too, unless it needs the room for another.
  const isInMessage = document.querySelector('#message [href$="practice"]');
  setVisible(find("#practice"), hasOwnResult && !isSuccess && !isInMessage);
  // After a loss, the row of offers is full, so Share goes among the quiet buttons.
  setVisible(find("#share-success"), hasOwnResult && isSuccess);
  setVisible(find("#share-score"), hasOwnResult && !isSuccess);
}

/** @param {State} state */
function againText({ game, record }) {
  const [, unaided, atPar] = starsOf(record, parOf(game.puzzle));
  if (!game.isSolved) return t("New game");
  return !unaided ? t("Now without hints") : atPar === false ? t("Try for par") : t("New game");
}
