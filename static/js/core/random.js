// Random choices. The source of randomness is passed in, so that a test can seed it.

/** @typedef {() => number} Random gives a number from 0 up to 1, like `Math.random` */

/**
 * @template T
 * @param {T[]} items
 * @param {Random} random
 */
export const pickFrom = (items, random) => items[Math.floor(random() * items.length)];
