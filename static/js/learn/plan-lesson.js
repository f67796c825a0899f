// Makes a lesson of any plan. It is learnt from its end backwards, so that each step finishes with
// what the player already knows. A rehearsal and a game from memory follow.

import { UNSTORED_STEP } from "../core/attempt.js";
import { writeLink } from "../core/link.js";
import { partsOf } from "../core/shapes.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { nameOf } from "../ui/package-names.js";
import { firstJumpsOf, outlineOf, readPlan, stepIdsOf } from "./plan-outline.js";

/** @import { Lesson, Step } from "../core/attempt.js" */
/** @import { Goal } from "../core/goal.js" */
/** @import { Plan } from "../core/plan.js" */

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
  const ids = stepIdsOf(plan, link);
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
  ].map((step, n) => ({ ...step, id: ids[n], isExercise: true }));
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
