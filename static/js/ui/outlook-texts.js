// Puts outlooks into words. No other module writes an outlook's figure, because only a proved one
// may be called the best. Any other is "the best found", and a better line may exist.

import { movesOf } from "../core/game.js";
import { isExact } from "../core/outlook.js";
import { wasAnsweredOffline } from "../client/ask.js";
import { perfectScore } from "../client/coach-client.js";
import { either, sentences, t, tn } from "./i18n.js";

/** @import { Game } from "../core/game.js" */
/** @import { Goal } from "../core/goal.js" */
/** @import { Outlook } from "../core/outlook.js" */
/** @import { Message } from "./message.js" */

/**
 * The message that says what can still be reached in a game.
 * @param {Game} game
 * @param {Outlook} outlook
 * @param {Outlook} [startOutlook] the start's outlook, if it is known
 * @returns {Message}
 */
export function outlookMessage(game, outlook, startOutlook) {
  const { goal, position } = game;
  const [{ best: n }, winnable, exact] = [outlook, goal.isInReach(outlook), isExact(outlook)];
  if (winnable) return { text: t("You can still win."), tone: "good" };
  if (winnable === null) {
    return {
      text: sentences(
        goal.exactly ? t("No way to the goal was found, but none is ruled out.") : tn(
          "The best found leaves {n} peg, but a win is not ruled out.",
          "The best found leaves {n} pegs, but a win is not ruled out.",
          { n },
        ),
        whyUnsure(),
      ),
    };
  }
  if (goal.exactly) {
    return {
      text: wasWinnable(game, startOutlook)
        ? t("The goal can no longer be reached.")
        : t("The goal cannot be reached from this position."),
      tone: "bad",
    };
  }
  if (wasWinnable(game, startOutlook)) {
    return {
      text: exact
        ? tn(
          "The win is gone: the best left is {n} peg.",
          "The win is gone: the best left is {n} pegs.",
          { n },
        )
        : tn(
          "The win is gone. The best found leaves {n} peg.",
          "The win is gone. The best found leaves {n} pegs.",
          { n },
        ),
      tone: "bad",
    };
  }
  const hopeless = exact
    ? tn(
      "This position cannot be won: the best is {n} peg.",
      "This position cannot be won: the best is {n} pegs.",
      { n },
    )
    : tn(
      "This position cannot be won. The best found leaves {n} peg.",
      "This position cannot be won. The best found leaves {n} pegs.",
      { n },
    );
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
  if (n === perfectScore(game)) {
    return {
      text: t("This start cannot be won, but you can still finish with {n}.", { n }),
      tone: "good",
    };
  }
  if (!target) return undefined;
  if (n <= target) return { text: t("You can still finish with {n}.", { n }), tone: "good" };
  return bound > target
    ? {
      text: t("The target of {n} is out of reach now. Undo to try again.", { n: target }),
      tone: "bad",
    }
    : undefined;
}

/**
 * A few words, to stand beside a jump.
 * @param {Goal} goal
 * @param {Outlook} outlook
 */
export function outlookLabel(goal, outlook) {
  if (goal.exactly) {
    const winnable = goal.isInReach(outlook);
    return winnable
      ? t("goal within reach")
      : winnable === false
      ? t("goal out of reach")
      : t("result unknown");
  }
  const pegs = tn("{n} peg", "{n} pegs", { n: outlook.best });
  return isExact(outlook) ? t("best left: {pegs}", { pegs }) : t("best found: {pegs}", { pegs });
}

/**
 * The one sentence that goes with a hint's arrow.
 * @param {Game} game
 * @param {Outlook} outlook
 * @param {Outlook} [startOutlook]
 * @returns {Message}
 */
export function hintMessage(game, outlook, startOutlook) {
  const [{ goal, target = perfectScore(game) ?? 0 }, { best: n }] = [game, outlook];
  const winnable = goal.isInReach(outlook);
  if (winnable) return { text: t("You can still win with this jump."), tone: "good" };
  if (goal.exactly) return outlookMessage(game, outlook, startOutlook);
  if (n <= target) {
    return { text: t("With this jump you can still finish with {n}.", { n }), tone: "good" };
  }
  if (winnable === null) {
    const text = t("No win was found, but with this jump you can finish with {n}.", { n });
    return { text: sentences(text, whyUnsure()) };
  }
  return {
    text: wasWinnable(game, startOutlook)
      ? t("The win is gone, but with this jump you can finish with {n}.", { n })
      : t("This position cannot be won, but with this jump you can finish with {n}.", { n }),
    tone: "bad",
  };
}

/**
 * Whether a lost game could have been won from its start.
 * @param {Game} game
 * @param {Outlook} [startOutlook]
 */
const wasWinnable = ({ goal, start, played }, startOutlook) =>
  played && (goal.exactly || !start.isLostStart) && (!startOutlook || goal.isInReach(startOutlook));

/**
 * The title of a line that achieves this outlook.
 * @param {Goal} goal
 * @param {Outlook} outlook
 */
export function lineTitle(goal, outlook) {
  if (goal.isInReach(outlook)) return t("A way to win.");
  const n = outlook.best;
  return isExact(outlook)
    ? tn("A way to the best left: {n} peg.", "A way to the best left: {n} pegs.", { n })
    : tn("The best line found leaves {n} peg.", "The best line found leaves {n} pegs.", { n });
}

/**
 * How few pegs a lost position can leave.
 * @param {Outlook} outlook
 */
export function bestFinishText(outlook) {
  const n = outlook.best;
  return isExact(outlook)
    ? tn("The best finish leaves {n} peg.", "The best finish leaves {n} pegs.", { n })
    : tn("The best line found leaves {n} peg.", "The best line found leaves {n} pegs.", { n });
}

/**
 * The title of the shortest win known.
 * @param {{jumps: string[], proved: boolean}} line
 */
export function shortestTitle({ jumps, proved }) {
  const n = movesOf(jumps).length;
  return proved
    ? tn("A shortest solution: {n} move.", "A shortest solution: {n} moves.", { n })
    : tn("The shortest solution known: {n} move.", "The shortest solution known: {n} moves.", {
      n,
    });
}

/**
 * Praise for a jump that has kept this outlook.
 * @param {Goal} goal
 * @param {Outlook} outlook
 */
export const keptText = (goal, outlook) =>
  goal.isInReach(outlook)
    ? t("Yes! That jump keeps the win.")
    : t("Yes! After that jump, you can still finish with {n}.", { n: outlook.best });

/**
 * What a mistake has cost, given the outlooks before and after it.
 * @param {Goal} goal
 * @param {Outlook} before
 * @param {Outlook} after
 */
export function costText(goal, before, after) {
  if (goal.exactly) return t("After it, no way leads to the goal.");
  const blanks = { before: before.best, n: after.at_least };
  return goal.isInReach(before)
    ? t("After it, you could finish with no fewer than {n}.", blanks)
    : t("Before it you could finish with {before}, and after it with no fewer than {n}.", blanks);
}

/**
 * What to say of the last position before the coach becomes unsure.
 * @param {Goal} goal
 * @param {Outlook} outlook
 */
export const lastKnownText = (goal, outlook) =>
  goal.isInReach(outlook)
    ? t("This is the last position that is known to be winnable.")
    : t("This is the last position from which the coach can finish with {n}.", { n: outlook.best });

/**
 * What to say of a game in which the coach has found no mistake.
 * @param {Outlook[]} outlooks
 */
export const noMistakeText = (outlooks) =>
  outlooks.at(-1)?.best === outlooks[0].at_least
    ? t("No mistake so far: no other jumps would have done better.")
    : sentences(t("The coach cannot prove that any one jump was a mistake."), whyUnsure());

/**
 * If a game's start cannot be won, the sentence that says what the best possible result is.
 * @param {Game} game
 */
export function perfectText(game) {
  const n = perfectScore(game);
  return n !== undefined &&
    (n === 2
      ? t("Two pegs is perfect here.")
      : tn("{n} peg is perfect here.", "{n} pegs is perfect here.", { n }));
}

/**
 * If a position is a one-hole start that cannot be won, a sentence that names those that can.
 * @param {import("../core/position.js").Position} position
 */
export const betterStarts = ({ isLostStart, board }) =>
  isLostStart &&
  t("To win, begin with {holes} empty, or a mirror image.", {
    holes: either(board.winnable_starts),
  });

export const whyUnsure = () =>
  wasAnsweredOffline() && t("To know more, the coach needs the connection.");
