// Makes the exercise "finish this plan": a win in blocks from a random start, with its end left out.

import { ONE_PEG } from "../../core/goal.js";
import { writeLink } from "../../core/link.js";
import { Position } from "../../core/position.js";
import { pickFrom } from "../../core/random.js";
import { BlockSearch } from "../planning/block-search.js";
import { DrawnPlan } from "../planning/drawn-plan.js";
import { writeStretches } from "../planning/plan-link.js";

/** The player draws this many stretches at first, and one more at each later try, up to the most. */
const [FEWEST_TO_DRAW, MOST_TO_DRAW] = [2, 4];

/**
 * @param {import("../../core/practice/cards.js").Card} card
 * @param {import("../../core/board.js").Board} board the English one, whose every start has such a win
 * @param {import("../../core/random.js").Random} random
 * @returns {import("../../core/practice/round.js").Exercise}
 */
export function planToFinish({ id, tries }, board, random) {
  const search = new BlockSearch(board);
  let plan = new DrawnPlan(Position.without(board, pickFrom(board.holes, random)));
  while (!plan.win) plan = plan.with(pickFrom(search.winningStretches(plan.end), random));
  const given = plan.stretches.slice(0, -Math.min(FEWEST_TO_DRAW + tries, MOST_TO_DRAW));
  return {
    kind: "planning",
    card: id,
    link: writeLink({ start: plan.start, goal: ONE_PEG }, []),
    drawn: { given: writeStretches(given), answer: writeStretches(plan.stretches) },
  };
}
