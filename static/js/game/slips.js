// Names the slip of a player who was following a plan, shows it, and offers that package again.

import { jumpFrom } from "../core/help.js";
import { Plan } from "../core/plan.js";
import { follows, planAt, slipIn } from "../core/slip.js";
import { symmetriesOf, variantsOf } from "../core/variants.js";
import { ask } from "../client/ask.js";
import { outlooksOf } from "../client/coach-client.js";
import { plansGiven } from "../client/given-plans.js";
import { scrollToBoard } from "../ui/dom.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { packageText } from "../ui/package-names.js";
import { dueName, slipMarks, slipText, slipTextAt } from "../learn/slip-messages.js";
import { noteAnswers, seek, syncWithOtherTabs } from "./game-actions.js";
import { once } from "./load-parts.js";
import { resultMessage } from "./result-messages.js";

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
async function slipOf(game) {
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
 * A game of one or two jumps has not followed any plan.
 * @param {Game} game
 */
const mayHaveSlipped = ({ jumps, status }) => jumps.length > 2 && status !== "won";

/**
 * While a mistake is on show, the game stands just before it.
 * @param {GameState} state
 */
const gameWithMistake = (state) =>
  state.game.seek(state.game.played + Number(state.mistake !== null));

/**
 * Looks after a jump, and when a lost game is opened. A player who has had help is told of a slip at
 * once. One who is playing alone is only offered it, once the game is lost.
 * @param {GameState} state
 * @param {import("./game-actions.js").GameChange} change
 */
export async function lookForSlip(state, { jump, isBrowsing }) {
  const { game, store } = state;
  if (!mayHaveSlipped(game) || (game.isOver ? isBrowsing : !jump || game.unaided)) return;
  const slip = await slipOf(game);
  if (slip && game.isOver && jump) {
    store.practice.bringBackSooner(refreshersOf(slip, game));
  }
  if (game.isOver) return await offerSlip(state);
  if (state.game.position !== game.position || state.watching) return;
  if (!slip || !isFresh(slip, game)) return;
  state.update({
    slip: { marks: slipMarks(slip), text: slipText(slip), link: linkToPackage(slip) },
  });
  state.announce(slipText(slip));
}

/**
 * Adds a link to the slip, if there was one, to the coach's answer or to the game's result.
 * @param {GameState} state
 */
export async function offerSlip(state) {
  if (!mayHaveSlipped(state.game)) return;
  const [{ game, answer }, withMistake] = [state, gameWithMistake(state)];
  const slip = await slipOf(withMistake);
  const hasChanged = state.game.position !== game.position || state.answer !== answer;
  const message = answer ?? resultMessage(state);
  // A message's own link is shown only once, so it is not replaced. The link to Practice may be,
  // because it then moves to the quiet buttons.
  if (!slip || hasChanged || !message || message.link && message.link.path !== "practice") return;
  const outlook = outlooksOf(withMistake)[withMistake.played];
  if (outlook && game.goal.isInReach(outlook) && !isFresh(slip, withMistake)) return;
  const followed = tn(
    "You followed the plan for {n} jump.",
    "You followed the plan for {n} jumps.",
    { n: slip.followed },
  );
  const link = { text: t("See your slip"), action: "see-slip" };
  // A hint or a mistake has enough to say already.
  const text = sentences(message.text, !answer && followed);
  state.update({ answer: { ...message, text, link } });
  state.announce(sentences(followed, `${link.text}.`));
}

/**
 * Goes back to just before the slip, and shows it there.
 * @param {GameState} state
 */
export async function showSlip(state) {
  const slip = await slipOf(gameWithMistake(state));
  if (!slip || syncWithOtherTabs(state)) return;
  const text = slipTextAt(slip);
  noteAnswers(state, jumpFrom(state.game.history[slip.number - 1]));
  const shown = { marks: slipMarks(slip), text, link: linkToPackage(slip) };
  seek(state, slip.number - 1, { slip: shown, reviewing: false });
  state.announce(text);
  scrollToBoard();
}

/** @param {Slip} slip */
function linkToPackage(slip) {
  const it = dueName(slip);
  return it ? { text: t("Try {it} again", { it }), action: "package-again" } : undefined;
}

/**
 * Goes back to the beginning of the package, and marks it until it is finished.
 * @param {GameState} state
 */
export async function tryPackageAgain(state) {
  const { game } = state;
  const slip = await slipOf(game) ?? await slipOf(game.seek(game.played + 1));
  if (!slip) return;
  const { start, jumps, packages: [pack] } = slip.planFromBeginning;
  seek(state, slip.began, {
    plan: new Plan(start, jumps, [pack]),
    hint: jumps[0],
    reviewing: false,
  });
  state.announce(packageText(pack, start));
}
