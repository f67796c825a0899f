// Puts outlooks into words. No other module writes an outlook's figure, because only a proved one
// may be called the best. Any other is "the best found", and a better line may exist.

import { isExact, judge } from "../core/outlook.js";
import { wasAnsweredOffline } from "../client/ask.js";
import { perfectScore } from "../client/coach-client.js";
import { either, sentences, t } from "./i18n.js";

/** @import { Game } from "../core/game.js" */
/** @import { Goal } from "../core/goal.js" */
/** @import { Outlook } from "../core/outlook.js" */
/** @import { Message } from "./state.js" */

/**
 * The message that says what can still be reached in a game.
 * @param {Game} game
 * @param {Outlook} outlook
 * @param {Outlook} [startOutlook] the start's outlook, if it is known
 * @returns {Message}
 */
export function outlookMessage({ goal, start, position, played }, outlook, startOutlook) {
  const [{ best: n }, winnable, exact] = [outlook, goal.isInReach(outlook), isExact(outlook)];
  if (winnable) return { text: t("canWin"), tone: "good" };
  if (winnable === null) {
    return { text: sentences(goal.exactly ? t("goalUnknown") : t("unknown", { n }), whyUnsure()) };
  }
  const wasWinnable = played && (goal.exactly || !start.isLostStart) &&
    (!startOutlook || goal.isInReach(startOutlook));
  if (goal.exactly) return { text: wasWinnable ? t("goalLost") : t("goalImpossible"), tone: "bad" };
  if (wasWinnable) return { text: exact ? t("lost", { n }) : t("lostInexact", { n }), tone: "bad" };
  const hopeless = exact ? t("startLost", { n }) : t("startLostInexact", { n });
  return { text: sentences(hopeless, betterStarts(position)), tone: "bad" };
}

/**
 * The message for a player who is playing for a score, and so knows that they cannot win.
 * @param {Game} game
 * @param {Outlook} outlook
 * @returns {Message | undefined}
 */
export function onTargetMessage(game, { best: n, at_least: bound }) {
  const { goal, target } = game;
  if (goal.exactly || n === 1) return undefined;
  if (n === perfectScore(game)) return { text: t("canBePerfect", { n }), tone: "good" };
  if (!target) return undefined;
  if (n <= target) return { text: t("onTarget", { n }), tone: "good" };
  return bound > target ? { text: t("offTarget", { n: target }), tone: "bad" } : undefined;
}

/**
 * A few words, to stand beside a jump.
 * @param {Goal} goal
 * @param {Outlook} outlook
 */
export function outlookLabel(goal, outlook) {
  if (goal.exactly) {
    const winnable = goal.isInReach(outlook);
    return winnable ? t("inReach") : winnable === false ? t("outOfReach") : t("unsure");
  }
  const pegs = t("pegs", { n: outlook.best });
  return isExact(outlook) ? t("bestHere", { pegs }) : t("bestFoundHere", { pegs });
}

/**
 * The shortest form, for the outlook after a mistake on the timeline.
 * @param {Goal} goal
 * @param {Outlook} outlook
 */
export const outlookFigure = (goal, outlook) =>
  goal.exactly ? "✕" : `${isExact(outlook) ? "" : "≤"}${outlook.best}`;

/**
 * The title of a line that achieves this outlook.
 * @param {Goal} goal
 * @param {Outlook} outlook
 */
export function lineTitle(goal, outlook) {
  if (goal.isInReach(outlook)) return t("solutionWins");
  const n = outlook.best;
  return isExact(outlook) ? t("solutionBest", { n }) : t("solutionFound", { n });
}

/**
 * Praise for a jump that has kept this outlook.
 * @param {Goal} goal
 * @param {Outlook} outlook
 */
export const keptText = (goal, outlook) =>
  goal.isInReach(outlook) ? t("keepsWin") : t("keepsBest", { n: outlook.best });

/**
 * How many more pegs a jump leaves, if both figures are proved.
 * @param {Outlook} before
 * @param {Outlook} after
 */
export const costText = (before, after) =>
  judge(before, after) === "worsens" && [before, after].every(isExact) &&
  t("nowLeaves", { n: after.best, before: before.best });

/**
 * If a game's start cannot be won, the sentence that says what the best possible result is.
 * @param {Game} game
 */
export function perfectText(game) {
  const n = perfectScore(game);
  return n !== undefined && (n === 2 ? t("twoIsPerfect") : t("isPerfect", { n }));
}

/**
 * If a position is a one-hole start that cannot be won, a sentence that names those that can.
 * @param {import("../core/position.js").Position} position
 */
export const betterStarts = ({ isLostStart, board }) =>
  isLostStart && t("winnableStarts", { holes: either(board.winnable_starts) });

export const whyUnsure = () => wasAnsweredOffline() && t("needsServer");
