// Makes an exercise of a mistake's card, of a package or of a plan.

import { writeLink } from "../link.js";
import { Plan } from "../plan.js";
import { pickFrom } from "../random.js";
import { partsOf, planOf } from "../shapes.js";
import { imageOf, imagesOfPuzzle } from "../variants.js";
import { isNew } from "./cards.js";

/** @import { Shared } from "../link.js" */
/** @import { Random } from "../random.js" */
/** @import { Card, MistakeCard } from "./cards.js" */
/** @import { Exercise } from "./round.js" */

/**
 * The links to a line in each way that its board can be turned or mirrored. The first is to the
 * line as it is.
 * @param {Shared} line
 */
export const linksToImages = ({ start, goal, jumps }) =>
  imagesOfPuzzle({ start, goal }).map(({ symmetry, puzzle }) =>
    writeLink(puzzle, imageOf(new Plan(start, jumps), symmetry).jumps)
  );

/**
 * A new mistake is asked as it stood. Later it must look different, so that it is understood and
 * not just recognised.
 * @param {MistakeCard} card
 * @param {Shared} stood the position and the goal that the card's id holds
 * @param {Random} random
 * @returns {Exercise}
 */
export function mistakeExercise(card, stood, random) {
  const { id, jump, target } = card;
  /** @type {Exercise} */
  const asked = { kind: "mistake", card: id, link: id, target, ...!jump && { isChance: true } };
  if (isNew(card)) return { ...asked, jump };
  const turned = linksToImages(stood).filter((link) => link !== id);
  return turned.length ? { ...asked, link: pickFrom(turned, random), isTurned: true } : asked;
}

/**
 * @param {Card} card
 * @param {Shared[]} lines the course's steps that are this package alone
 * @param {Random} random
 * @returns {Exercise}
 */
export const packageExercise = ({ id }, lines, random) => ({
  kind: "package",
  card: id,
  link: pickFrom(linksToImages(pickFrom(lines, random)), random),
});

/**
 * A plan is asked in turn from its start and from the beginning of one of its middle stretches.
 * @param {Card} card
 * @param {Shared} line
 * @param {Shared[]} learnt all the plans that the player knows. From the start, any of them will do
 * @param {Random} random
 * @returns {Exercise}
 */
export function planExercise({ id, tries }, line, learnt, random) {
  const { start, jumps } = line;
  const middle = partsOf(planOf(start, jumps)).map(({ index }) => index)
    .filter((index) => index >= jumps.length / 6 && index <= jumps.length * 2 / 3);
  const from = tries % 2 ? pickFrom(middle, random) ?? Math.floor(jumps.length / 2) : 0;
  const link = pickFrom(linksToImages(line), random);
  const puzzleOf = (/** @type {string} */ each) => each.split(".").slice(0, -2).join();
  const others = learnt.filter((other) => !from && other.start.pegs.size === start.pegs.size)
    .filter((other) => other.jumps.join() !== jumps.join())
    .flatMap(linksToImages).filter((other) => puzzleOf(other) === puzzleOf(link));
  return { kind: "plan", card: id, link, from, others };
}
