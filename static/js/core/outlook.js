// What follows from the coach's two numbers. Nothing here claims more than is proved.

/**
 * @typedef {object} Outlook
 * @property {number} best the pegs left by the best line found
 * @property {number} at_least proved: no line leaves fewer
 */
/** @typedef {"keeps" | "worsens" | "unsure"} Verdict */

/** @param {Outlook} outlook */
export const isExact = ({ best, at_least }) => best === at_least;

/** What a jump does. @param {Outlook | undefined} before @param {Outlook | undefined} after @returns {Verdict} */
export function judge(before, after) {
  if (!before || !after) return "unsure";
  if (after.at_least > before.best) return "worsens";
  return after.best === before.at_least ? "keeps" : "unsure";
}

/** The jumps, counted from 1, that are proved to have cost something. @param {(Outlook | undefined)[]} outlooks */
export const mistakesIn = (outlooks) =>
  [...outlooks.keys()].filter((n) => judge(outlooks[n - 1], outlooks[n]) === "worsens");
