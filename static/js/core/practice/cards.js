// When a mistake or a refresher comes back. Each has a card, as in a box of flash cards, and the
// wait between two tries grows for as long as the player succeeds.

import { daysBetween, localDayAt } from "../dates.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {number} time when it was made, or last tried
 * @property {number} wait the days from then until it is due
 * @property {number} tries
 */
/**
 * The id is a link to the position and its goal. `jump` is the one that the player chose there, and
 * `target` the pegs that a better one can leave. The card of a second chance has no jump, and its link
 * holds a solution.
 * @typedef {Card & {jump: string, target: number}} MistakeCard
 */

const WAITS = [1, 3, 7, 16, 35, 75, 160, 365];
const LONG_AGO = 1;

/** @param {Card} card */
export const isNew = (card) => card.wait === 0;

/**
 * The days since a card was made or last tried. They are negative if the clock has been set back.
 * @param {Card} card
 * @param {number} now
 */
const daysSince = ({ time }, now) => daysBetween(localDayAt(time), localDayAt(now));

/**
 * A card is also due if its time lies a whole wait or more in the future. Otherwise a clock that
 * was a year ahead would hide the card for a year.
 * @param {Card} card
 * @param {number} now
 */
export function daysUntilDue(card, now) {
  const days = daysSince(card, now);
  return Math.abs(days) >= card.wait ? 0 : card.wait - days;
}

/**
 * @param {Card} card
 * @param {number} now
 */
export const isDue = (card, now) => daysUntilDue(card, now) === 0;

/**
 * Of the cards that are due and not new, the one that is most overdue in proportion to its wait.
 * @template {Card} T
 * @param {T[]} cards
 * @param {number} now
 * @returns {T | undefined}
 */
export function mostOverdue(cards, now) {
  const due = cards.filter((card) => !isNew(card))
    .map((card) => ({ card, lateness: Math.abs(daysSince(card, now)) / card.wait }))
    .filter(({ lateness }) => lateness >= 1);
  return due.sort((a, b) => b.lateness - a.lateness)[0]?.card;
}

/**
 * A card after a try. Only a card that was due can gain from a success, so a second try on the same
 * day never undoes a slip.
 * @template {Card} T
 * @param {T} card
 * @param {boolean} isSuccess
 * @param {number} now
 * @returns {T}
 */
export function tried(card, isSuccess, now) {
  const wasDue = isDue(card, now);
  if (isSuccess && !wasDue) return card;
  const wait = isSuccess ? WAITS.find((days) => days > card.wait) ?? card.wait : WAITS[0];
  return { ...card, time: now, wait, tries: card.tries + Number(wasDue) };
}

/**
 * The card of something that has just been learnt.
 * @param {string} id
 * @param {number} time
 * @returns {Card}
 */
export const learntCard = (id, time) => ({ id, time, wait: WAITS[0], tries: 0 });

/**
 * All the cards of both lists, the oldest first. Of two cards with one id, the one that has been
 * tried more often is kept, because that does not depend on either clock.
 * @template {Card} T
 * @param {T[]} ours
 * @param {T[]} theirs
 */
export function mergedCards(ours, theirs) {
  const cards = new Map(ours.map((card) => [card.id, card]));
  const gains = theirs.filter((card) => {
    const own = cards.get(card.id);
    return !own || (card.tries - own.tries || card.time - own.time) > 0;
  });
  for (const card of gains) cards.set(card.id, card);
  return gains.length ? [...cards.values()].sort((a, b) => a.time - b.time) : ours;
}

/**
 * A card for each refresher that the finished steps have earned. A lesson normally stores that card
 * itself, but a step that was done before there was Practice has none. The course does not store when
 * a step was done, so such a card is due at once.
 * @param {Record<string, {id: string}[]>} refreshers the steps that teach each one
 * @param {string[]} done
 */
export const cardsOfCourse = (refreshers, done) =>
  Object.entries(refreshers)
    .filter(([, steps]) => steps.some(({ id }) => done.includes(id)))
    .map(([id]) => learntCard(id, LONG_AGO));
