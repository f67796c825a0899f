// The state of the Practice page. The player's own games and records are never touched.

import { StepState } from "../step-state.js";
import { exerciseKind, planningKind } from "./exercise-kind.js";
import { attemptIn } from "./exercise-step.js";
import { keepRound } from "./kept-round.js";
import { summaryKind } from "./summary-kind.js";

/** @import { Exercise, Round } from "../../core/practice/round.js" */

export class PracticeState extends StepState {
  /**
   * @param {import("../../store/store.js").Store} store
   * @param {import("../step-state.js").Output<PracticeState>} output
   * @param {Round} round
   */
  constructor(store, output, round) {
    super(store, output, attemptIn(round), store.practice.entry);
    this.round = round;
  }

  /** @override */
  get kind() {
    return this.round.isOver ? summaryKind : this.planner ? planningKind : exerciseKind;
  }

  /** The exercise that is open. */
  get exercise() {
    return /** @type {Exercise} */ (this.round.exercises.at(-1));
  }

  /**
   * @override
   * @type {StepState["change"]}
   */
  change(made, shown) {
    super.change(made, shown);
    keepRound(this);
  }

  /**
   * A plan is missed by a check that finds a fault, as an ending is by a jump that loses.
   * @override
   * @type {StepState["afterCheck"]}
   */
  afterCheck({ result, culprit }) {
    if (result === "won") this.noteResult("solved");
    else if (culprit !== undefined) this.noteResult("missed");
  }

  /** @override */
  afterHint() {
    this.noteResult("missed");
  }

  /**
   * Records the open exercise's result, unless it has one. A miss is recorded as soon as it happens,
   * so that leaving the page does not hide it.
   * @param {"solved" | "missed"} result
   */
  noteResult(result) {
    const { store: { practice }, exercise } = this;
    if (exercise.result) return;
    if (this.round.missed) return this.changeExercise({ result });
    if (exercise.card) practice.noteTry(exercise.card, result === "solved");
    else practice.noteEnding(result === "solved");
    this.changeExercise({ result });
  }

  /**
   * A line that slips may still reach the aim, and is then accepted. But the refresher comes back
   * sooner all the same, and so does the package in which the slip was made.
   * @param {import("../../core/slip.js").Slip} slip
   */
  noteSlip({ pack }) {
    const { store: { practice }, exercise: { card = "", isGivenUp } } = this;
    if (this.round.missed || isGivenUp) return;
    practice.noteTry(card, false);
    practice.bringBackSooner([pack?.kind]);
    this.changeExercise({ hasSlipped: true });
  }

  /** @param {Partial<Exercise>} changes */
  changeExercise(changes) {
    const { round, exercise } = this;
    this.round = { ...round, exercises: round.exercises.with(-1, { ...exercise, ...changes }) };
    this.update({});
    this.updateSaveStatus();
    keepRound(this);
  }
}
