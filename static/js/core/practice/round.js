// A round of Practice, and the choice of what it asks next. Each exercise is chosen only when its
// turn comes, so a fresh ending is at the level that the earlier ones have led to.

import { daysUntilDue, isNew, mostOverdue } from "./cards.js";

/** @import { Card, MistakeCard } from "./cards.js" */
/**
 * @typedef {object} Exercise
 * @property {"mistake" | "package" | "plan" | "planning" | "ending"} kind
 * @property {string} link its start, its goal and, except in a mistake or a plan to finish, a solution
 * @property {string} [card] the id of the card that it comes from
 * @property {number} [level] of an ending
 * @property {number} [target] the pegs to leave, in a mistake
 * @property {string} [jump] the jump that the player chose, in a mistake that is asked as it stood
 * @property {boolean} [isTurned] a mistake is turned or mirrored
 * @property {number} [from] how many of a plan's jumps have been played already
 * @property {string[]} [others] the links of the player's other plans for the same start
 * @property {boolean} [isChance] a mistake is the second chance of a lost game
 * @property {{given: string, answer: string}} [drawn] the stretches of a plan to finish
 * @property {boolean} [isGivenUp] its answer is on show
 * @property {boolean} [hasSlipped] the player has left the package or the plan
 * @property {"solved" | "missed"} [result] the first result, which no later try changes
 */
/**
 * @typedef {object} Round
 * @property {number} time when it began
 * @property {number} level the player's level then
 * @property {string} [latestGame] the last game whose mistakes had been gathered by then
 * @property {Exercise[]} exercises so far. The last one is on the board
 * @property {Exercise[]} [missed] if the round is a second try, the exercises to repeat. Such a round records nothing
 * @property {boolean} [isOver]
 */
/** @typedef {{mistakes: MistakeCard[], refreshers: Card[]}} Cards */

/**
 * What each exercise of a round may be, in order of preference. If none of these is due, it is a
 * fresh ending. The third always is, so that every round has one.
 * @type {("newMistake" | "oldMistake" | "refresher")[][]}
 */
const TURNS = [
  ["newMistake", "oldMistake", "refresher"],
  ["refresher", "newMistake"],
  [],
  ["oldMistake", "newMistake"],
  ["refresher", "oldMistake"],
];

export const ROUND_LENGTH = TURNS.length;

/** @param {Round} round */
export const lengthOf = ({ missed }) => missed?.length ?? ROUND_LENGTH;

/** @param {string} refresher the id of its card */
export const isPackage = (refresher) => ["three", "six", "ell"].includes(refresher);

/**
 * The card to ask after these exercises, or nothing if it is the turn of a fresh ending.
 * @param {Exercise[]} exercises
 * @param {Cards} cards
 * @param {number} now
 * @returns {Card | MistakeCard | undefined}
 */
export function nextCard(exercises, { mistakes, refreshers }, now) {
  // A plan takes a minute or two, so a round has only one.
  const hadPlan = exercises.some(({ kind }) => kind === "plan" || kind === "planning");
  const candidates = {
    newMistake: () => mistakes.findLast(isNew),
    oldMistake: () => mostOverdue(mistakes, now),
    refresher: () => mostOverdue(refreshers.filter(({ id }) => !hadPlan || isPackage(id)), now),
  };
  return TURNS[exercises.length].map((name) => candidates[name]()).find(Boolean);
}

/**
 * The days until any card is due, or undefined if there are no cards.
 * @param {Cards} cards
 * @param {number} now
 */
export function daysUntilAnyDue({ mistakes, refreshers }, now) {
  const days = [...mistakes, ...refreshers].map((card) => daysUntilDue(card, now));
  return days.length ? Math.min(...days) : undefined;
}
