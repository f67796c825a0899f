// Finds the jump at which a game left a plan, and what kind of slip that was. Everything here is
// read from the board and the plan, so it needs no coach, and is the same online and offline.

import { lineOf } from "./position.js";

/** @import { Game } from "./game.js" */
/** @import { Package, Plan } from "./plan.js" */
/** @import { Position } from "./position.js" */
/**
 * - corner: a Six was begun with another corner of its block
 * - helper: another peg than the helper jumped over the block
 * - notBack: only the helper's jump back was left, and it was not played
 * - helperLost: the helper was taken, or jumped somewhere else
 * - tooSoon: one of the package's own jumps was played before it could work
 * - early: a later package of the plan was begun
 * - halfDone: the player went elsewhere in the middle of a package
 * - stray: none of these
 * @typedef {"corner" | "helper" | "notBack" | "helperLost" | "tooSoon" | "early" | "halfDone"
 *   | "stray"} SlipKind
 */
/**
 * @typedef {object} Slip
 * @property {SlipKind} kind
 * @property {number} number the number of the jump, from 1
 * @property {string} jump
 * @property {Plan} plan what was left of the plan before that jump
 * @property {Package | undefined} pack the package that was due, unless a single jump was
 * @property {Plan} planFromBeginning what was left of the plan when that package or jump became due
 * @property {number} began how many jumps had been played when that package or jump became due
 * @property {number} followed how many jumps in a row had followed the plan
 */

/**
 * The first of these plans that covers a position.
 * @param {Plan[]} plans
 * @param {Position} position
 */
export const planAt = (plans, position) => plans.find((plan) => plan.covers(position));

/**
 * Whether a game's jump is part of one of these plans.
 * @param {Plan[]} plans
 * @param {Position[]} history
 * @param {number} index of the jump
 */
export const follows = (plans, history, index) =>
  plans.some((plan) => plan.covers(history[index]) && plan.covers(history[index + 1]));

/**
 * The jump that last took a game off these plans. It is null if the game is on one of them, or
 * never was.
 * @param {Plan[]} plans
 * @param {Game} game
 * @returns {Slip | null}
 */
export function slipIn(plans, { history, jumps, played }) {
  const onPlans = history.slice(0, played + 1).map((position) => planAt(plans, position));
  const last = onPlans.findLastIndex(Boolean);
  const whole = onPlans[last];
  if (!whole || last === played) return null;
  const [position, jump] = [history[last], jumps[last]];
  const plan = whole.from(position);
  const { key } = whole.beginningAt(position);
  // A player who mixed two packages may never have stood at this one's beginning.
  const began = history.findIndex((earlier, n) => earlier.key === key || n === last);
  return {
    kind: kindOf(plan, jump),
    number: last + 1,
    jump,
    plan,
    planFromBeginning: whole.from(history[began]),
    pack: plan.packageAt(position),
    began,
    followed: last - 1 - jumps.slice(0, last).findLastIndex((_, n) => !follows(plans, history, n)),
  };
}

/**
 * @param {Plan} plan
 * @param {string} jump a legal jump from the plan's start, which leaves the plan
 * @returns {SlipKind}
 */
function kindOf(plan, jump) {
  const { start: position, start: { board } } = plan;
  const [from, over] = lineOf(board, jump) ?? [];
  const pack = plan.packageAt(position);
  if (!pack?.helper) return beginsLaterPackage(plan, jump) ? "early" : "stray";

  const { kind, block, count, helper: [home, away] } = pack;
  const [, pivot] = lineOf(board, `${home}-${away}`) ?? [];
  const isBegun = count < block.length;
  const isHelperOut = !position.has(home);
  const isOfPackage = (/** @type {string} */ hole) => block.includes(hole) || hole === pivot;
  if (count === 1) return "notBack";
  if (plan.jumps.slice(0, count).includes(jump)) return "tooSoon";
  if (!isBegun && isFromCorner(position, pack, jump)) return "corner";
  if (!isBegun && beginsLaterPackage(plan, jump)) return "early";
  if ([from, over].includes(isHelperOut ? away : home)) return "helperLost";
  if (isOfPackage(from)) return "stray";
  // A Six has no use for its helper until its corner has jumped.
  if (isOfPackage(over)) return isHelperOut || kind === "six" && !isBegun ? "stray" : "helper";
  return isBegun ? "halfDone" : "stray";
}

/**
 * Whether a corner of a Six jumps across its block. Each of the two other pegs of the block lies
 * between two corners.
 * @param {Position} position
 * @param {Package} pack
 * @param {string} jump
 */
function isFromCorner({ board }, { kind, block }, jump) {
  const [from, over] = lineOf(board, jump) ?? [];
  const isInBlock = (/** @type {string} */ hole) => block.includes(hole);
  return kind === "six" && [from, over].every(isInBlock) &&
    !board.lines.some((line) => line[1] === from && line.every(isInBlock));
}

/**
 * Whether a jump begins a later package, while that package's block is still whole. A later Six
 * counts as begun from either corner.
 * @param {Plan} plan
 * @param {string} jump
 */
function beginsLaterPackage({ start, jumps, packages }, jump) {
  return packages.some((pack) =>
    pack.index > 0 && pack.helper && pack.block.every((hole) => start.has(hole)) &&
    (jump === jumps[pack.index] || isFromCorner(start, pack, jump))
  );
}
