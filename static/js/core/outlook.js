// Draws conclusions from outlooks. Nothing here claims more than the coach has proved.

/**
 * @typedef {object} Outlook
 * @property {number} best the pegs left by the best line found
 * @property {number} at_least a proved lower bound: no line leaves fewer pegs
 */
/** @typedef {"keeps" | "worsens" | "unsure"} Verdict */

/** With this many pegs or fewer the coach is exact and quick on a named board, offline too. */
export const SMALL_POSITION = 16;

/**
 * Whether the best line found is proved to be the best possible.
 * @param {Outlook} outlook
 */
export const isExact = ({ best, at_least }) => best === at_least;

/**
 * Judges a jump by the outlooks before and after it.
 * @param {Outlook | undefined} before
 * @param {Outlook | undefined} after
 * @returns {Verdict}
 */
export function judge(before, after) {
  if (!before || !after) return "unsure";
  if (after.at_least > before.best) return "worsens";
  return after.best === before.at_least ? "keeps" : "unsure";
}

/**
 * The numbers, counted from 1, of the jumps that are proved to have worsened the outlook.
 * @param {(Outlook | undefined)[]} outlooks
 */
export const mistakesIn = (outlooks) =>
  [...outlooks.keys()].filter((n) => judge(outlooks[n - 1], outlooks[n]) === "worsens");
