// A record is the best that a player has done in a puzzle. This module combines records, and counts
// the streak of daily puzzles.

import { daysAfter } from "./dates.js";

/**
 * The best that a player has done in a puzzle. A win from before records were kept has no day and
 * no moves.
 * @typedef {object} PuzzleRecord
 * @property {boolean} solved
 * @property {string} [day] the day of the first win
 * @property {number} [moves] the fewest moves of any win
 * @property {boolean} [unaided] whether any win was without help
 * @property {number} [pegs] the fewest pegs left by any game that was not won
 * @property {number} [unaidedPegs] the same, of the games that were played without help
 * @property {number} [zone] the player's time zone when they opened a daily puzzle on its own date
 */

/**
 * A record with the better value of each field.
 * @param {PuzzleRecord} ours
 * @param {PuzzleRecord} theirs
 * @returns {PuzzleRecord}
 */
export function merged(ours, theirs) {
  return {
    solved: ours.solved || theirs.solved,
    day: [ours.day, theirs.day].sort()[0],
    moves: fewer(ours.moves, theirs.moves),
    unaided: ours.unaided || theirs.unaided,
    pegs: fewer(ours.pegs, theirs.pegs),
    unaidedPegs: fewer(ours.unaidedPegs, theirs.unaidedPegs),
    zone: ours.zone ?? theirs.zone,
  };
}

/**
 * The smaller of two counts, either of which may be missing.
 * @param {number | undefined} one
 * @param {number | undefined} other
 */
export const fewer = (one, other) => one && other ? Math.min(one, other) : one ?? other;

/**
 * Whether a daily puzzle counts toward the streak. It does if it was opened on its date and solved
 * by the end of the next day. It also does if it was solved early, from a friend's link: the player
 * then has no reason to open it on its date.
 * @param {string} date
 * @param {PuzzleRecord} record
 */
export const isOnTime = (date, { zone, day }) =>
  day !== undefined && (day <= date || zone !== undefined && day <= daysAfter(date, 1));

/**
 * Whether a daily puzzle that was opened on its date is still to be solved.
 * @param {PuzzleRecord} record
 */
const isWaiting = ({ zone, solved }) => zone !== undefined && !solved;

/**
 * How many days in a row, up to now, have a daily puzzle that was solved on time. The row may end
 * before a day that can still be solved, but never goes past one.
 * @param {string} today
 * @param {(date: string) => PuzzleRecord} recordOf
 * @param {number} [most] the count stops here
 */
export function streak(today, recordOf, most = Infinity) {
  // A traveller going west may have opened tomorrow's puzzle on its own date already.
  const hasSeenTomorrow = recordOf(daysAfter(today, 1)).zone !== undefined;
  let count = 0;
  for (let offset = hasSeenTomorrow ? 1 : 0; count < most; offset--) {
    const date = daysAfter(today, offset);
    const record = recordOf(date);
    const canStillBeSolved = offset >= 0 || offset === -1 && isWaiting(record);
    if (isOnTime(date, record)) count++;
    else if (count || !canStillBeSolved) break;
  }
  return count;
}

/**
 * Whether a streak will be broken at midnight, unless yesterday's puzzle is solved by then.
 * @param {string} today
 * @param {(date: string) => PuzzleRecord} recordOf
 */
export function canYesterdaySaveStreak(today, recordOf) {
  const [yesterday, dayBefore] = [-1, -2].map((offset) => daysAfter(today, offset));
  return isWaiting(recordOf(yesterday)) && isOnTime(dayBefore, recordOf(dayBefore));
}
