// The state of the Practice page. The player's own games and records are never touched.

import { StepState } from "../step-state.js";
import { exerciseKind, planningKind } from "./exercise-kind.js";
import { attemptIn } from "./exercise-step.js";
import { noteResult } from "./results.js";
import { summaryKind } from "./summary-kind.js";

/** @import { Exercise, Round } from "../../core/practice/round.js" */

export class PracticeState extends StepState {
  /**
   * @param {import("../../store/store.js").Store} store
   * @param {import("../step-state.js").Output<PracticeState>} output
   * @param {Round} round
   */
  constructor(store, output, round) {
    const kindOf = () =>
      this.round.isOver ? summaryKind : this.planner ? planningKind : exerciseKind;
    super(store, { kindOf, entry: store.practice.entry, output }, attemptIn(round));
    this.round = round;
  }

  /**
   * A plan is missed by a check that finds a fault, as an ending is by a jump that loses.
   * @override
   * @type {StepState["afterCheck"]}
   */
  afterCheck({ result, culprit }) {
    if (result === "won") noteResult(this, "solved");
    else if (culprit !== undefined) noteResult(this, "missed");
  }

  /** The exercise that is open. */
  get exercise() {
    return /** @type {Exercise} */ (this.round.exercises.at(-1));
  }
}
