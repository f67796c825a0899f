// The views of a game that has not ended. They differ in their message.

import { CLASSIC } from "../../core/puzzle.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { packageText } from "../../ui/package-names.js";
import { aimText, hopelessText, isForOnePeg } from "../aim.js";
import { targetText } from "../result-messages.js";
import { statusMessage } from "../status-messages.js";
import { coachMarks, isNewToSlants, latestMessage, undoButtons } from "./common.js";
import { mistakeButtons } from "./mistakes.js";
import { parOnShow, scoreInPlay } from "./score.js";

/** @import { Message } from "../../ui/message.js" */
/** @import { GameView } from "../screens.js" */
/** @import { GameState } from "../state.js" */

/** @param {GameState} state */
export function playingView(state) {
  const text = packageOnShow(state);
  return viewWith(state, text ? { text } : instruction(state));
}

/**
 * The coach comments on the position, or names a slip.
 * @param {GameState} state
 */
export function coachedView(state) {
  const { comment, slip } = state;
  const text = sentences(slip?.text ?? packageOnShow(state), comment?.text);
  return viewWith(state, { ...comment, text, link: slip?.link });
}

/**
 * The player tries out the proof by colours, so the colours are counted after each jump.
 * @param {GameState} state
 */
export function coloursView(state) {
  const outcome = /** @type {Message} */ (state.reason?.messageAt?.(state.game.position));
  return { ...viewWith(state, outcome), outcome };
}

/**
 * It takes no coach to see that this start cannot be won.
 * @param {GameState} state
 */
export function unwinnableView(state) {
  const outcome = /** @type {Message} */ (statusMessage(state.game));
  return { ...viewWith(state, outcome), outcome };
}

/**
 * @param {GameState} state
 * @param {Message} message
 * @returns {GameView}
 */
function viewWith(state, message) {
  const { game } = state;
  return {
    message: latestMessage(state, message),
    marks: coachMarks(state),
    score: scoreInPlay(state),
    buttons: {
      ...undoButtons(game),
      redo: { disabled: !game.canRedo },
      hint: { disabled: game.isOver },
      ...mistakeButtons(state),
    },
  };
}

/** @param {GameState} state */
const packageOnShow = ({ plan, game: { position } }) =>
  packageText(plan?.packageAt(position), position);

/**
 * @param {GameState} state
 * @returns {Message}
 */
function instruction(state) {
  const { game, invited } = state;
  const { goal, target, ending, played, puzzle } = game;
  // Only at its first position is the target known to be within reach.
  if (target && played === ending?.from) return { text: targetText(game, target), tone: "good" };
  if (target && !goal.exactly) {
    return { text: tn("Try to leave just {n} peg.", "Try to leave just {n} pegs.", { n: target }) };
  }
  const [aim, hopeless] = [aimText(state, game), hopelessText(game)];
  if (hopeless) return { text: hopeless };

  const par = parOnShow(state);
  if (par) {
    return {
      text: sentences(
        aim,
        tn("Par is {n} move.", "Par is {n} moves.", { n: par }),
        t("One peg’s jumps in a row are one move."),
      ),
    };
  }
  if (isNewToSlants(state, game)) {
    return {
      text: sentences(t("Here, pegs jump along the lines: sideways, and on a slant."), aim),
    };
  }
  if (game.start.board.lattice === "diagonal") {
    return { text: sentences(t("On this board, pegs may also jump diagonally."), aim) };
  }
  if (goal.exactly && aim) return { text: aim };
  if (!isForOnePeg(state, game)) {
    return { text: sentences(t("Jump a peg over another into an empty hole."), aim) };
  }
  if (invited && !state.hasJumped && !game.jumps.length) {
    return {
      text: t("Jump a peg over another into an empty hole. Leave just one."),
      link: { text: t("New here? Learn to win"), path: "learn" },
    };
  }
  return {
    text: puzzle.id === CLASSIC
      ? t("Jump a peg over another into an empty hole. Leave just one, ideally in the centre.")
      : t("Jump a peg over another into an empty hole. Leave just one."),
  };
}
