// The stretches that a plan is drawn with: the blocks that fit on a board, and single jumps.

import { lineOf } from "../../core/position.js";
import { placementsOn } from "../../core/shapes.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Placement } from "../../core/shapes.js" */
/**
 * A block names no helper, because whichever one clears it, the same pegs are left.
 * @typedef {object} Stretch
 * @property {"three" | "six" | "ell" | "jump"} kind
 * @property {string[]} holes a block's, in the board's order; or a jump's from, over and to
 */

/** @type {WeakMap<Board, Map<string, Placement[]>>} */
const blocks = new WeakMap();

/**
 * All the ways to clear each block of a board, by the block's holes. The largest blocks come first.
 * @param {Board} board
 */
export function waysByBlock(board) {
  if (!blocks.has(board)) {
    const found = new Map();
    for (const way of placementsOn(board)) {
      found.set(way.block.join(), [...found.get(way.block.join()) ?? [], way]);
    }
    blocks.set(board, found);
  }
  return /** @type {Map<string, Placement[]>} */ (blocks.get(board));
}

/** @param {Placement} way */
export const blockOf = ({ kind, block }) => /** @type {Stretch} */ ({ kind, holes: block });

/**
 * The block that has just these holes, if there is one.
 * @param {Board} board
 * @param {string[]} holes in any order
 */
export function blockWith(board, holes) {
  const [way] = waysByBlock(board).get(board.holes.filter((h) => holes.includes(h)).join()) ?? [];
  return way?.block.length === holes.length ? blockOf(way) : undefined;
}

/**
 * The stretch of a single jump, if the board has that jump.
 * @param {Board} board
 * @param {string} jump
 * @returns {Stretch | undefined}
 */
export function singleJump(board, jump) {
  const holes = lineOf(board, jump);
  return holes && { kind: "jump", holes };
}

/**
 * @param {Stretch} one
 * @param {Stretch} other
 */
export const isSame = (one, other) =>
  one.kind === other.kind && one.holes.join() === other.holes.join();

/**
 * The holes that a stretch leaves empty.
 * @param {Stretch} stretch
 */
export const clearedBy = ({ kind, holes }) => kind === "jump" ? holes.slice(0, 2) : holes;

/**
 * A single jump's name, such as "d2-d4".
 * @param {Stretch} stretch
 */
export const jumpOf = ({ holes: [from, , to] }) => `${from}-${to}`;

/**
 * A way to play a stretch from a position, if there is one.
 * @param {Position} position
 * @param {Stretch} stretch
 * @returns {Pick<Placement, "jumps" | "helper"> | undefined}
 */
export function wayToPlay(position, stretch) {
  const ways = stretch.kind === "jump"
    ? [{ jumps: [jumpOf(stretch)], helper: null }]
    : waysByBlock(position.board).get(stretch.holes.join()) ?? [];
  return ways.find(({ jumps }) => position.along(jumps).length > jumps.length);
}

/**
 * A block takes three pegs or six. So to end with one peg, a plan needs at least this many single
 * jumps. A plan that has no more single jumps than that is said to win *in blocks*.
 * @param {number} pegs
 */
export const singleJumpsNeeded = (pegs) => (pegs - 1) % 3;
