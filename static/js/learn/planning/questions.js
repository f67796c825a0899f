// What Check and Hint do on the planning board.

import { Puzzle } from "../../core/puzzle.js";
import { button } from "../../ui/dom.js";
import { noteAnswer } from "../../ui/help-given.js";
import { t } from "../../ui/i18n.js";
import { ignoreRequestError, onRequestError } from "../../ui/request-errors.js";
import { whileThinking } from "../../ui/thinking.js";
import { adviceOn } from "./advice.js";
import { verdictOn, withBlocks } from "./verdict.js";

/** @import { Planner } from "./planner.js" */

/** For this long after a change, Check waits for the whole verdict. After that, it says what is known. */
const PATIENCE_MS = 150;

/**
 * Begins to check a plan as soon as it has changed, so that the verdict is ready when it is asked for.
 * @param {Planner} planner
 * @param {AbortSignal} signal
 */
export function prepareVerdict(planner, signal) {
  const { plan } = planner;
  const first = verdictOn(plan, signal);
  const whole = first.then((verdict) => withBlocks(plan, verdict, signal)).catch(
    ignoreRequestError,
  );
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  planner.wholeVerdict = whole;
  planner.verdict = () =>
    Promise.race([whole, patience.then(() => first)]).catch(ignoreRequestError);
}

/**
 * Waits for an answer. It is dropped if the player has done something else meanwhile.
 * @template T
 * @param {Planner} planner
 * @param {Promise<T>} answer
 */
async function ifStillWanted(planner, answer) {
  const { state, screen } = planner;
  const isWanted = () => state.planner === planner && planner.screen === screen;
  await whileThinking(answer, state.signal, (message) => isWanted() && planner.say(message));
  return isWanted() ? await answer : undefined;
}

/**
 * Holes that are still marked are added first.
 * @param {Planner} planner
 */
export async function check(planner) {
  if (planner.marked.length && !planner.add()) return;
  const { state, screen, plan } = planner;
  // The coach may have been out of reach the last time.
  if (screen.name === "checked" && screen.verdict.result === "unsure") state.lookAtGame();
  const verdict = await ifStillWanted(planner, planner.verdict());
  if (!verdict) return;
  if (state.attempt.lesson.isPlanningBoard) noteAnswer(state.store, Puzzle.at(plan.end));
  planner.show({ name: "checked", verdict });
  if (verdict.result === "won") {
    button(state.attempt.step.isPlayedNext ? "play-plan" : "next").focus();
  }
  const [shown, whole] = [planner.screen, await planner.wholeVerdict];
  if (!whole || state.planner !== planner || planner.screen !== shown) return;
  if (whole.inBlocks !== verdict.inBlocks) planner.show({ name: "checked", verdict: whole });
  state.afterCheck(whole);
}

/**
 * The first press says where to look, and the second what to do.
 * @param {Planner} planner
 */
export async function hint(planner) {
  const { state, plan } = planner;
  if (plan.win) return planner.say({ text: t("That is every block. Now press Check.") });
  const asked = adviceOn(plan, state.signal).catch(onRequestError((text) => planner.say({ text })));
  const advice = await ifStillWanted(planner, asked);
  if (advice === null) planner.say({ text: t("The coach knows no win from this start.") });
  if (!advice) return;
  if (state.attempt.lesson.isPlanningBoard) {
    const shown = advice.action === "add"
      ? plan.with(advice.stretch, advice.index).jumpsOfFirst(advice.index + 1)
      : plan.jumpsOfFirst(advice.index);
    noteAnswer(state.store, Puzzle.at(plan.start), shown);
  }
  // There is no use in pointing to a block that Check has just pointed to.
  const isWhole = planner.hasHadHint || advice.action !== "add" && advice.index === planner.chosen;
  planner.show({ name: "hinted", advice, isWhole });
  planner.hasHadHint = true;
  state.afterHint();
}
