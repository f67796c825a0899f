// The Review: it steps through the moments of a game that mattered. The game itself changes only
// when the player tries one of them again.

import { verdictOn } from "../../core/help.js";
import { catchNextBack } from "../../ui/back-button.js";
import { button, focusBoard, scrollToBoard } from "../../ui/dom.js";
import { sentences } from "../../ui/i18n.js";
import { ignoreRequestError } from "../../ui/request-errors.js";
import { askCoach } from "../coach-actions.js";
import { viewOf } from "../screens.js";
import { slipOf } from "../slips.js";
import { showEasiest } from "../solution/solution.js";
import { momentsOf, reasonFor, reviewClosely } from "./moments.js";
import { tryAgain } from "./try-again.js";

/** @import { Game } from "../../core/game.js" */
/** @import { GameState } from "../state.js" */
/** @import { Moment } from "./moments.js" */
/**
 * @typedef {object} Review
 * @property {Game} game it stands at the position that is on the board
 * @property {import("../../core/outlook.js").Outlook[]} outlooks one for each of its positions
 * @property {Moment[]} moments
 * @property {number} index that of the moment on show
 */

/** @param {GameState} state */
export function openReview(state) {
  // A player who is trying a mistake again wants to hear about that one.
  const asked = state.mistake && state.game.played + 1;
  return askCoach(state, async (game, signal) => {
    const outlooks = await reviewClosely(game, signal);
    const moments = await withReasonAndSlip(game, momentsOf(game, outlooks), outlooks, signal);
    const index = Math.max(0, moments.findIndex(({ n }) => n === asked));
    state.play.put({ game: state.game }); // this lets go of any peg
    showMoment(state, { game, outlooks, moments, index }, index);
    catchNextBack();
    button(moments.length > 1 ? "next-moment" : "close-review").focus({ preventScroll: true });
    scrollToBoard();
    return verdictOn(...game.history);
  });
}

/**
 * Gives the moment that lost the win its reason, and puts the player's slip after it, if they made
 * one. The reason needs the server, so offline the moment has none.
 * @param {Game} game
 * @param {Moment[]} moments
 * @param {Review["outlooks"]} outlooks
 * @param {AbortSignal} signal
 * @returns {Promise<Moment[]>}
 */
async function withReasonAndSlip(game, [first, ...later], outlooks, signal) {
  if (!first) return [];
  const [seen, slip] = await Promise.all([
    reasonFor(game, first, outlooks, signal).catch(ignoreRequestError),
    slipOf(game.seek(Infinity)).catch(ignoreRequestError),
  ]);
  signal.throwIfAborted();
  /** @type {Moment[]} */
  const slips = slip ? [{ kind: "slip", n: slip.number, shownAt: slip.number - 1, slip }] : [];
  return [{ ...first, ...seen }, ...slips, ...later];
}

/**
 * @param {GameState} state
 * @param {Review} review
 * @returns {import("../../ui/actions.js").Actions}
 */
export function reviewActions(state, review) {
  const { game, moments, index } = review;
  /** @param {number} to */
  const turnTo = (to) => moments[to] && showMoment(state, review, to);
  /** @param {number} count */
  const browseAloud = (count) => {
    browse(state, review, count);
    announceView(state);
  };
  const again = () => tryAgain(state, moments, moments[index]);
  const close = () => closeReview(state);
  return {
    "previous-moment": () => turnTo(index - 1),
    "next-moment": () => turnTo(index + 1),
    "undo": () => browseAloud(game.played - 1),
    "redo": () => browseAloud(game.played + 1),
    // A screen reader says the timeline's new place by itself.
    "go-to": (count) => browse(state, review, Number(count)),
    "back-to-mistake": again,
    "retry": again,
    "best-line": () => showEasiest(state, game.seek(moments[index].n - 1)),
    "close-review": close,
    "let-go": close,
    "back": close,
  };
}

/**
 * @param {GameState} state
 * @param {Review} review
 * @param {number} index
 */
function showMoment(state, review, index) {
  const game = review.game.seek(review.moments[index]?.shownAt ?? review.game.played);
  show(state, { ...review, game, index });
  announceView(state);
}

/**
 * Shows the position after `count` jumps, under the latest moment that had come by then.
 * @param {GameState} state
 * @param {Review} review
 * @param {number} count
 */
function browse(state, review, count) {
  const game = review.game.seek(count);
  const index = review.moments.findLastIndex(({ n, kind }) =>
    kind !== "slip" && n - 1 <= game.played
  );
  show(state, { ...review, game, index: Math.max(0, index) });
}

/**
 * @param {GameState} state
 * @param {Review} review
 */
function show(state, review) {
  state.requests.question.renew();
  state.update({ review, answer: null });
}

/** @param {GameState} state */
function announceView(state) {
  const { outcome, headline } = viewOf(state);
  state.announce(sentences(outcome?.spoken, headline.page && `${headline.page}.`));
}

/** @param {GameState} state */
function closeReview(state) {
  state.requests.question.renew();
  state.update({ review: null, answer: null, isJudged: true });
  if (state.game.hasEnded && !state.game.isWon) button("review").focus({ preventScroll: true });
  else focusBoard();
}
