// A plan to draw. The step is done when Check finds that it wins, unless it is then to be played.

import { planningActions } from "../planning/actions.js";
import { prepareVerdict } from "../planning/questions.js";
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
  actions: (state) => planningActions(state, plannerOf(state)),
};
