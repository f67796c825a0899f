// The views that come between the question and a walkthrough: a copy to check, and a lost position.

import { isDrawn } from "../../core/board.js";
import { Game } from "../../core/game.js";
import { arranged } from "../../ui/buttons.js";
import { listed, sentences, t, tn } from "../../ui/i18n.js";
import { bestFinishText, betterStarts, outlookMessage } from "../../ui/outlook-texts.js";
import { countText } from "./copy.js";

/** @import { SolverView } from "../draw.js" */
/** @import { Loss, SolverState } from "../state.js" */

/**
 * @param {SolverState} state
 * @param {string[]} suspect
 * @returns {SolverView}
 */
export function checkView(state, suspect) {
  const text = sentences(
    t("No game from the usual start gets here."),
    t("Tap the hole that differs from your board."),
  );
  return {
    heading: tn("Check the marked hole", "Check the marked holes", { n: suspect.length }),
    count: countText(state),
    message: { text, spoken: sentences(text, `${listed(suspect)}.`) },
    marks: { suspect },
    buttons: arranged({ main: { "copy-is-right": { accent: false } } }),
  };
}

/**
 * @param {SolverState} state
 * @param {Loss} loss
 * @returns {SolverView}
 */
export function lostView(state, loss) {
  const [{ start, goal }, { advice, chance }] = [state.draft, loss];
  const isProved = goal.isInReach(advice) === false;
  // With an exact goal, a line that misses it is not worth following.
  const bestFinish = !goal.exactly && start.legal.length > 0 &&
    { label: tn("Finish with {n} peg", "Finish with {n} pegs", { n: advice.best }) };
  // "Show me which" refers to the offer in the message, so it changes when an answer covers that.
  const n = chance?.wayBack.length ?? 0;
  const label = state.answer
    ? tn("Put back {n} peg", "Put back {n} pegs", { n })
    : tn("Show me which", "Show me which", { n }); // other languages have a singular
  // The first of these that applies is the main button.
  const [first, ...others] = Object.entries({
    "second-chance": chance && { label },
    "best-finish": bestFinish,
    "without-goal": goal.exactly && {},
    "from-start": !chance && !goal.exactly && !isDrawn(start.board) && {},
    "done": { label: t("Change the position") },
  }).filter(([, look]) => look);
  return {
    heading: isProved ? t("This cannot be won") : t("No win was found"),
    message: { text: lossText(state, loss) },
    buttons: arranged({
      main: Object.fromEntries([first]),
      row: Object.fromEntries(others),
      chips: { why: isProved && {} },
    }),
  };
}

/**
 * @param {SolverState} state
 * @param {Loss} loss
 */
function lossText({ draft: { start, goal, puzzle } }, { advice, chance, isDoubtful }) {
  if (chance) {
    const n = chance.wayBack.length;
    return tn(
      "Put back {n} peg, and there is a way to win.",
      "Put back {n} pegs, and there is a way to win.",
      { n },
    );
  }
  const doubt = isDoubtful && t("No game from the usual start gets here, so check your copy.");
  if (!start.legal.length) return sentences(t("No peg can jump in this position."), doubt);
  if (goal.exactly || goal.isInReach(advice) === null) {
    return outlookMessage(new Game(puzzle), advice).text;
  }
  return sentences(bestFinishText(advice), doubt || betterStarts(start));
}
