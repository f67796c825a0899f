// The reason why a position is lost, as /api/explain gives it, and the marks that illustrate it.

/**
 * @typedef {object} Reason
 * @property {"class" | "stranded" | "searched"} kind
 * @property {string} text
 * @property {string[][]} [colours] the holes of each of the three colours
 * @property {string[]} [holes] holes of which at least one will always keep a peg
 * @property {string[]} [stuck] where no jump is left, the holes that show it best
 * @property {string[][]} [endings] the pegs that the best lines leave
 * @property {number | null} [later] the number of jumps after which the game first has a short
 *   reason
 */

/**
 * The marks that show a reason on the board.
 * @param {Reason | null} reason
 */
export const marksOfReason = (reason) => ({
  colours: reason?.colours,
  stranded: reason?.stuck ?? reason?.holes,
  ending: reason?.endings?.[0],
});
