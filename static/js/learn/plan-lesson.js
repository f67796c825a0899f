// Makes a lesson of any plan. It is learnt from its end backwards, so that each step finishes with
// what the player already knows. A rehearsal and a game from memory follow.

import { UNSTORED_STEP } from "../core/attempt.js";
import { writeLink } from "../core/link.js";
import { partsOf } from "../core/shapes.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { nameOf } from "../ui/package-names.js";
import { outlineOf, readPlan } from "./plan-outline.js";

/** @import { Lesson, Step } from "../core/attempt.js" */
/** @import { Goal } from "../core/goal.js" */
/** @import { Plan } from "../core/plan.js" */

/** After the step that teaches the ending, at most this many more go back to the start. */
const STEPS_BACK = 3;

/**
 * @param {import("../core/board.js").Boards} boards
 * @param {string} link
 * @returns {Lesson}
 */
export function planLesson(boards, link) {
  const read = readPlan(boards, link);
  return {
    title: t("Learn a plan"),
    summary: "",
    steps: read ? stepsOf(read.plan, read.goal) : [damagedLinkStep()],
    packages: true,
    isMethod: false,
    following: null,
  };
}

/**
 * @param {Plan} plan
 * @param {Goal} goal
 * @returns {Step[]}
 */
function stepsOf(plan, goal) {
  const parts = partsOf(plan);
  /** @param {number} first the index of a jump */
  function playedFrom(first) {
    const { start, jumps, packages } = plan.from(plan.history[first]);
    const game = { ...start.game(), ...goal.field };
    // A plan may lead to a pattern, and then the pattern is the point.
    return { kind: "play", game, solution: jumps, packages, showsGoal: true };
  }

  const backwards = firstJumpsOf(plan).map((first, n, firsts) => {
    const known = firsts[n - 1] ?? plan.jumps.length;
    const added = parts.filter(({ index, count }) => index < known && first < index + count);
    const names = added.map(({ kind, index, count }) => {
      const jumps = Math.min(index + count, known) - Math.max(index, first);
      return kind === "jumps"
        ? tn("a single jump", "{n} single jumps", { n: jumps })
        : nameOf(kind);
    }).join(", ");
    const text = n
      ? t("Now start earlier. New this time: {names}. Then finish as before.", { names })
      : t("A plan is easiest to learn from its end. Play its last part: {names}.", { names });
    return {
      ...playedFrom(first),
      text,
      shows: /** @type {const} */ ("helper"),
      new: known - first,
    };
  });
  const link = writeLink({ start: plan.start, goal }, plan.jumps);
  const whole = { ...playedFrom(0), shows: /** @type {const} */ ("nothing"), refresher: link };
  const outline = outlineOf(parts);
  const reminder = outline && t("Remember: {outline}.", { outline });
  // A step's id holds the whole plan, so that progress on one plan never counts for another.
  const id = `plan.${link}`;
  return [
    ...backwards,
    {
      ...whole,
      text: sentences(t("A rehearsal: nothing is named, but Hint and Undo are there."), reminder),
    },
    {
      ...whole,
      kind: "memory",
      text: sentences(t("As on a real board: no rings, no hints and no undo."), reminder),
      won: t("You won from memory! You can now do it on any wooden board."),
    },
  ].map((step, n) => ({ ...step, id: `${id}-${n + 1}`, isExercise: true }));
}

/**
 * The index of the jump at which each backward step begins. The first step has only the last
 * package, and the others share the earlier jumps about equally, without cutting a package.
 * @param {Plan} plan
 */
function firstJumpsOf({ jumps, packages }) {
  const isInside = (/** @type {number} */ n) =>
    packages.some(({ index, count }) => index < n && n < index + count);
  const cuts = [...jumps.keys()].filter((n) => !isInside(n));
  const ending = cuts.findLast((n) => jumps.length - n >= 3) ?? 0;
  const firsts = [...Array(STEPS_BACK + 1).keys()].map((step) => {
    const even = ending * (1 - step / STEPS_BACK);
    return cuts.reduce((best, n) => Math.abs(n - even) < Math.abs(best - even) ? n : best);
  });
  return [...new Set(firsts)];
}

/** @returns {Step} */
const damagedLinkStep = () => ({
  id: UNSTORED_STEP,
  kind: "demonstration",
  isExercise: false,
  game: { board: "english", start: null, jumps: [] },
  solution: [],
  packages: [],
  text: t("This link to a plan is damaged or cut short."),
  shows: "nothing",
});
