// Names the slip of a player who was following a plan, and offers that package again.

import { jumpFrom } from "../core/help.js";
import { Plan } from "../core/plan.js";
import { follows, planAt, slipIn } from "../core/slip.js";
import { symmetriesOf, variantsOf } from "../core/variants.js";
import { ask } from "../client/ask.js";
import { once } from "../client/once.js";
import { plansGiven } from "../client/given-plans.js";
import { scrollToBoard } from "../ui/dom.js";
import { packageText } from "../ui/package-names.js";
import { slipText } from "../learn/slip-messages.js";
import { noteAnswers, seek } from "./game-actions.js";

/** @import { Game } from "../core/game.js" */
/** @import { Slip } from "../core/slip.js" */
/** @import { GameState } from "./state.js" */

/**
 * How many jumps in a row show that a player was following a plan. If the coach has not given them
 * that plan, it takes more than anyone is likely to play by chance.
 */
const [FOLLOWED_IF_GIVEN, FOLLOWED_FROM_MEMORY] = [2, 6];

/** @type {WeakMap<Plan, Plan[]>} */
const variants = new WeakMap();

/**
 * The stored plan from a game's start, which the player may know by heart.
 * @param {Game} game
 */
function storedPlanOf({ start, goal }) {
  if (!start.isFullBoard || goal.exactly || start.isLostStart) return undefined;
  return once(`plan:${start.key}`, async () => {
    const { winnable, jumps, packages } = await ask("solution", { body: start.game() });
    return winnable ? new Plan(start, jumps, packages) : new Plan(start, []);
  });
}

/**
 * The last slip in a game, if the player was following a plan when they made it.
 * @param {Game} game
 */
export async function slipOf(game) {
  // A game of one or two jumps has not followed any plan.
  if (game.played <= 2 || game.isWon) return null;
  const given = plansGiven(game.puzzle);
  const stored = game.played > FOLLOWED_FROM_MEMORY && await storedPlanOf(game);
  const plans = stored ? [...given, stored] : given;
  const all = plans.flatMap((plan) => variantsFor(plan, game));
  // A plan that the coach gave after the slip would hide it, so the latest are left out in turn.
  for (const n of plans.keys()) {
    const slip = slipIn(plans.slice(n).flatMap((plan) => variantsFor(plan, game)), game);
    if (!slip || follows(all, game.history, slip.number - 1)) continue;
    // Many ordinary openings begin like some mirror image of a given plan, so those do not count.
    const fewest = planAt(given, slip.plan.start) ? FOLLOWED_IF_GIVEN : FOLLOWED_FROM_MEMORY;
    if (slip.followed >= fewest) return slip;
  }
  return null;
}

/**
 * @param {Plan} plan
 * @param {Game} game
 */
function variantsFor(plan, { goal }) {
  const found = variants.get(plan) ?? variantsOf(plan, goal);
  variants.set(plan, found);
  return found;
}

/**
 * Whether a game's last jump was a slip that is worth naming even if the game can still be won.
 * Between two packages, a jump that merely goes another way is the player's own choice.
 * @param {Slip} slip
 * @param {Game} game
 */
const isFresh = ({ number, kind, began }, { played }) =>
  number === played && (kind !== "stray" || began < number - 1);

/**
 * The ids of the refreshers that a slip shows the need for: its package, and its start's plan.
 * @param {Slip} slip
 * @param {Game} game
 */
function refreshersOf({ pack }, { start: { board, empty, isFullBoard } }) {
  const plans = symmetriesOf(board).map((moved) => `${board.id}:${moved.get(empty[0])}`);
  return [pack?.kind, ...isFullBoard ? plans : []];
}

/**
 * Checks each jump for a slip. A player who has asked about the package, or has the Coach on, is
 * told of a slip at once. Anyone else finds it in the review.
 * @param {GameState} state
 * @param {import("./game-actions.js").GameChange} change
 */
export async function lookForSlip(state, { jump }) {
  const { game, store, plan, coached } = state;
  const slip = jump && (game.isOver || plan || coached) && await slipOf(game);
  if (!slip) return;
  if (game.isOver) return store.practice.bringBackSooner(refreshersOf(slip, game));
  const isStillThere = state.game.position === game.position && !state.watching && !state.review;
  if (!isStillThere || !isFresh(slip, game)) return;
  state.update({ slip });
  state.announce(slipText(slip));
}

/**
 * Goes back to the beginning of the package, and marks it until it is finished. If a single jump was
 * due, it goes back to that.
 * @param {GameState} state
 * @param {Slip} slip
 */
export function tryPackageAgain(state, slip) {
  const { start, jumps } = slip.planFromBeginning;
  const pack = slip.planFromBeginning.packageAt(start);
  noteAnswers(state, jumpFrom(start));
  seek(state, slip.began, { plan: pack ? new Plan(start, jumps, [pack]) : null, hint: jumps[0] });
  state.announce(packageText(pack, start));
  scrollToBoard();
}
