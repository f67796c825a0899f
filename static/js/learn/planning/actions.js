// What the buttons and keys do while a plan is being drawn.

import { ROOT } from "../../client/server-client.js";
import { catchNextBack } from "../../ui/back-button.js";
import { tryToCopy } from "../../ui/clipboard.js";
import { button, scrollToBoard } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { writePlanLink } from "./plan-link.js";
import { check, hint } from "./questions.js";

/** @import { Planner } from "./planner.js" */

/**
 * @param {import("../step-state.js").StepState} state
 * @param {Planner} planner
 * @returns {import("../../ui/actions.js").Actions}
 */
export function planningActions(state, planner) {
  const { screen } = planner;
  const letGo = () => planner.show({ name: "drawing" });
  /** @param {number} index */
  const stepTo = (index) =>
    planner.plan.history[index] && planner.show({ name: "stepping", index });
  if (screen.name === "stepping") {
    return {
      "step-back": () => stepTo(screen.index - 1),
      "step-on": () => stepTo(screen.index + 1),
      "choose-stretch": (index) => stepTo(Number(index)),
      "stop-stepping": letGo,
      "let-go": letGo,
      "back": letGo,
    };
  }
  return {
    "add-block": () => planner.add(),
    "undo": () => planner.undo(),
    "check": () => check(state, planner),
    "hint": () => hint(state, planner),
    "restart": () => planner.restart(),
    "earlier": () => planner.move(-1),
    "later": () => planner.move(1),
    "take-away": () => planner.takeAway(),
    "let-go": letGo,
    "copy-link": () => copyLink(planner),
    "choose-stretch": (index) => planner.choose(Number(index)),
    "step-through"() {
      stepTo(Math.min(1, planner.plan.ways.length));
      catchNextBack();
      scrollToBoard();
      button("step-on").focus({ preventScroll: true });
    },
  };
}

/** @param {Planner} planner */
async function copyLink(planner) {
  const link = `${ROOT}learn/planning#/${writePlanLink(planner.plan)}`;
  planner.say({ text: await tryToCopy(link) ? t("Copied.") : link });
}
