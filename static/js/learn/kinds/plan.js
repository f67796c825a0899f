// A plan to draw. The step is done when Check finds that it wins, unless it is then to be played.

import { ROOT } from "../../client/server-client.js";
import { catchNextBack } from "../../ui/back-button.js";
import { tryToCopy } from "../../ui/clipboard.js";
import { button, scrollToBoard } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { writePlanLink } from "../planning/plan-link.js";
import { check, hint, prepareVerdict } from "../planning/questions.js";
import { planningView } from "../planning/view.js";

/** @import { Planner } from "../planning/planner.js" */
/** @import { StepState } from "../step-state.js" */

/** @param {StepState} state */
export const plannerOf = ({ planner }) => /** @type {Planner} */ (planner);

/** @type {import("./step-kinds.js").StepKind<StepState>} */
export const plan = {
  press: (state, hole) => plannerOf(state).press(hole),
  afterChange: (state, signal) => prepareVerdict(plannerOf(state), signal),
  view: (state) => planningView(plannerOf(state), state.attempt),

  actions(state) {
    const planner = plannerOf(state);
    const { plan, screen } = planner;
    const letGo = () => planner.show({ name: "drawing" });
    /** @param {number} index */
    const stepTo = (index) => plan.history[index] && planner.show({ name: "stepping", index });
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
      "check": () => check(planner),
      "hint": () => hint(planner),
      "restart": () => planner.restart(),
      "earlier": () => planner.move(-1),
      "later": () => planner.move(1),
      "take-away": () => planner.takeAway(),
      "let-go": letGo,
      "choose-stretch": (index) => planner.choose(Number(index)),
      async "copy-link"() {
        const link = `${ROOT}learn/planning#/${writePlanLink(plan)}`;
        planner.say({ text: await tryToCopy(link) ? t("Copied.") : link });
      },
      "step-through"() {
        stepTo(Math.min(1, plan.ways.length));
        catchNextBack();
        scrollToBoard();
        button("step-on").focus({ preventScroll: true });
      },
    };
  },
};
