// The views of a game that has ended.

import { starsOf } from "../../core/result.js";
import { t } from "../../ui/i18n.js";
import { parOf } from "../puzzle-titles.js";
import { resultMessage } from "../result-messages.js";
import { coachMarks, latestMessage, undoButtons } from "./common.js";
import { mistakeButtons } from "./mistakes.js";
import { scoreAtEnd } from "./score.js";

/** @import { Message } from "../../ui/message.js" */
/** @import { GameView } from "../screens.js" */
/** @import { GameState } from "../state.js" */

/**
 * A perfect score from a start that cannot be won is shown as a win too.
 * @param {GameState} state
 * @returns {GameView}
 */
export function wonView(state) {
  const [{ game }, view] = [state, endedView(state)];
  return {
    ...view,
    marks: { ...view.marks, winner: [...game.position.pegs] },
    buttons: {
      ...view.buttons,
      "next": {},
      "again": { label: againText(state) },
      "share-success": game.hasOwnResult && {},
    },
  };
}

/**
 * @param {GameState} state
 * @returns {GameView}
 */
export function lostView(state) {
  const [{ game, hasNoBetterEnding }, view] = [state, endedView(state)];
  const isOnTarget = !game.goal.exactly && game.position.pegs.size <= (game.target ?? 0);
  const label = isOnTarget ? t("Go further back") : t("Play the ending again");
  return {
    ...view,
    buttons: {
      ...view.buttons,
      ...hasNoBetterEnding ? { next: {} } : { retry: { label } },
      "again": { label: t("New game") },
      // The message has this link too, unless it needs the room for another.
      "practice": game.hasOwnResult && view.message.link?.path !== "practice" && {},
      // The row of offers is full, so Share goes among the quiet buttons.
      "share-score": game.hasOwnResult && {},
    },
  };
}

/**
 * @param {GameState} state
 * @returns {GameView}
 */
function endedView(state) {
  const [{ game, isBrowsing }, outcome] = [state, /** @type {Message} */ (resultMessage(state))];
  return {
    outcome,
    message: latestMessage(state, outcome),
    marks: coachMarks(state),
    score: scoreAtEnd(state),
    buttons: {
      ...undoButtons(game),
      "redo": game.canRedo && {},
      "no-more-redo": !game.canRedo && isBrowsing && { disabled: true },
      ...mistakeButtons(state),
    },
  };
}

/** @param {GameState} state */
function againText(state) {
  const { game, record } = state;
  const [, unaided, atPar] = starsOf(record, parOf(state, game.puzzle));
  if (!game.isSolved) return t("New game");
  return !unaided ? t("Now without hints") : atPar === false ? t("Try for par") : t("New game");
}
