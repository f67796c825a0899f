// Which packages and plans the player has learnt, and so is given refreshers of.

import { learntCard } from "../../core/practice/cards.js";

/** The course does not store when a step was done. This time makes its refresher due at once. */
const LONG_AGO = 1;

/**
 * A card for each refresher that the finished steps have earned. A lesson normally stores that card
 * itself, but a step that was done before there was Practice has none.
 * @param {Record<string, {id: string}[]>} refreshers the steps that teach each one
 * @param {string[]} done
 */
export const cardsOfCourse = (refreshers, done) =>
  Object.entries(refreshers)
    .filter(([, steps]) => steps.some(({ id }) => done.includes(id)))
    .map(([id]) => learntCard(id, LONG_AGO));
