// Arithmetic on calendar days, which are written like "2027-01-31". Days follow the player's time
// zone, not the server's.

export const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const YEAR_9999 = Date.UTC(9999, 0);
const DAY_PATTERN = /^\d{4}-\d\d-\d\d$/;

/** The player's time zone at this moment, as a number of minutes behind UTC. */
export const zoneNow = () => new Date().getTimezoneOffset();

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = (zone = zoneNow()) => dayAt(Date.now() - zone * MINUTE_MS);

/**
 * The player's day at a moment of time.
 * @param {number} time
 */
export const localDayAt = (time) => dayAt(time - new Date(time).getTimezoneOffset() * MINUTE_MS);

/**
 * Whether a stored value is a moment that has a day, in milliseconds since 1970.
 * @param {unknown} value
 * @returns {value is number}
 */
export const isTime = (value) =>
  Number.isInteger(value) && Number(value) > 0 && Number(value) < YEAR_9999;

/**
 * The day that comes `count` days later. It is worked out in UTC, which has no daylight saving.
 * @param {string} day
 * @param {number} count
 */
export const daysAfter = (day, count) => dayAt(Date.parse(day) + count * DAY_MS);

/**
 * @param {string} day
 * @param {string} later
 */
export const daysBetween = (day, later) => (Date.parse(later) - Date.parse(day)) / DAY_MS;

/**
 * The day of the week, from 1 for Monday to 7 for Sunday. It is also that day's puzzle's
 * difficulty.
 * @param {string} day
 */
export const weekdayOf = (day) => new Date(day).getUTCDay() || 7;

/**
 * @param {unknown} text
 * @returns {text is string}
 */
export const isDay = (text) =>
  typeof text === "string" && DAY_PATTERN.test(text) && Date.parse(text) > -Infinity;
