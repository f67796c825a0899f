// Picks out the few moments of a game that mattered.

import { mistakesIn } from "../../core/outlook.js";
import { wasAnsweredOffline } from "../../client/ask.js";
import { askForOutlooks, consult, explain, outlooksOf, review } from "../../client/coach-client.js";
import { ignoreRequestError } from "../../ui/request-errors.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Outlook } from "../../core/outlook.js" */
/**
 * @typedef {object} Moment
 * @property {"start" | "doubt" | "mistake" | "slip"} kind the start cannot be won; the coach cannot
 *   tell whether a jump kept the win; a jump made the result worse; or it left the player's plan
 * @property {number} n the jump's number, counted from 1, or 0 for the start
 * @property {number} shownAt after how many jumps the board shows it best
 * @property {import("../../core/reason.js").Reason} [reason] what can be seen there
 * @property {import("../../core/slip.js").Slip} [slip]
 */

/** Of the mistakes after the first, the latest are kept, because they have few pegs to think about. */
const LATER_MISTAKES = 3;

/**
 * Reviews a game, and then asks for hints after its last known win. A hint searches more widely than
 * a review, and may show that the player's next jump kept the win too.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function reviewClosely(game, signal) {
  const outlooks = () => /** @type {Outlook[]} */ (outlooksOf(game));
  await review(game, signal);
  let asked = 0;
  // The doubt moves on to a later jump for as long as the hints find a win.
  while (firstDoubtIn(outlooks()) > asked) {
    asked = firstDoubtIn(outlooks());
    await consult("hint", game.seek(asked), signal);
  }
  return outlooks();
}

/**
 * The number of the jump that leads from the last known win to an undecided position, or 0. From a
 * start that cannot be won, the start's own best stands in for the win.
 * @param {Outlook[]} outlooks
 */
function firstDoubtIn(outlooks) {
  const aim = outlooks[0].at_least;
  const next = outlooks.findLastIndex(({ best }) => best === aim) + 1;
  return outlooks[next]?.at_least <= aim ? next : 0;
}

/**
 * The moments in the order of the game, so the first is where the win was lost.
 * @param {Game} game
 * @param {Outlook[]} outlooks
 * @returns {Moment[]}
 */
export function momentsOf(game, outlooks) {
  /** @type {(kind: Moment["kind"], n: number) => Moment} */
  const at = (kind, n) => ({ kind, n, shownAt: Math.max(n - 1, 0) });
  const doubt = firstDoubtIn(outlooks);
  const [first, ...later] = mistakesIn(outlooks);
  return [
    ...game.goal.isInReach(outlooks[0]) === false ? [at("start", 0)] : [],
    ...doubt ? [at("doubt", doubt)] : [],
    ...first ? [first, ...later.slice(-LATER_MISTAKES)].map((n) => at("mistake", n)) : [],
  ];
}

/**
 * The first moment that can be tried again.
 * @param {Moment[]} moments
 */
export const firstMistakeOf = (moments) => moments.find(({ kind }) => kind !== "start");

/**
 * If a moment is the one that lost the win, the reason, and where that shows best.
 * @param {Game} game
 * @param {Moment} moment
 * @param {Outlook[]} outlooks
 * @param {AbortSignal} [signal]
 */
export async function reasonFor(game, { n }, outlooks, signal) {
  return n === game.goal.firstLostIn(outlooks) ? await visibleReason(game.seek(n), signal) : null;
}

/**
 * The first position, from a lost one on, where a person can see that the game is lost.
 * @param {Game} game
 * @param {AbortSignal} [signal]
 * @returns {Promise<Pick<Moment, "shownAt" | "reason"> | null>}
 */
async function visibleReason(game, signal) {
  const reason = await explain(game, signal);
  if (reason && reason.kind !== "searched") return { shownAt: game.played, reason };
  return reason?.later ? await visibleReason(game.seek(reason.later), signal) : null;
}

/**
 * Asks a Review's slow questions while the player is still reading that the game is lost. Nothing of
 * the answers is shown. Offline they would hold up the solver, which answers one question at a time.
 * @param {Game} game
 */
export function prepareReview(game) {
  if (wasAnsweredOffline()) return;
  askForOutlooks(game).then((outlooks) => {
    const [first] = momentsOf(game, outlooks);
    return first && reasonFor(game, first, outlooks);
  }).catch(ignoreRequestError);
}
