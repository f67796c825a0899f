// Which packages and plans the player has learnt, and so is given refreshers of.

import { learntCard } from "../../core/practice/cards.js";

/** For a step that was done before Practice kept the time. Its refresher is then due at once. */
const LONG_AGO = 1;

/**
 * The cards of what the course has taught, for those who did it before there was Practice, or in
 * another browser. A lesson's page makes the card at once.
 * @param {Record<string, {id: string}[]>} refreshers the steps that teach each one
 * @param {string[]} done
 */
export const cardsOfCourse = (refreshers, done) =>
  Object.entries(refreshers)
    .filter(([, steps]) => steps.some(({ id }) => done.includes(id)))
    .map(([id]) => learntCard(id, LONG_AGO));
