// The two links that every page offers with a plan that wins: to learn it, and to print it.

/**
 * @param {string} link that of the whole game
 * @returns {import("./buttons.js").Buttons}
 */
export const planLinks = (link) => ({
  "learn-plan": { hash: `/${link}` },
  "plan-card": { hash: link },
});
