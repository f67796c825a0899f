// Why a position is lost, as /api/explain gives it.

/**
 * @typedef {object} Reason
 * @property {"class" | "stranded" | "searched"} kind
 * @property {string} text
 * @property {string[][]} [colours] three lists of holes
 * @property {string[]} [holes] one of which keeps a peg
 * @property {string[][]} [endings] of the best lines
 * @property {number | null} [later] after how many jumps the game first has a short reason
 */

/** What a board shows of it. @param {Reason | null} reason */
export const marksOfReason = (reason) => ({
  colours: reason?.colours,
  stranded: reason?.holes,
  ending: reason?.endings?.[0],
});
