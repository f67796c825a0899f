// A plan on a board: what is marked or chosen, and what it means to press a hole, to add a block or
// to undo one.

import { lineOf } from "../../core/position.js";
import { sentences, t } from "../../ui/i18n.js";
import { DrawnPlan } from "./drawn-plan.js";
import { stretchOf, whyNoBlock } from "./marking.js";
import { readStretches, writeStretches } from "./plan-link.js";
import { partName, stretchTitle } from "./texts.js";

/** @import { Message } from "../../ui/message.js" */
/** @import { StepState } from "../step-state.js" */
/** @import { Verdict } from "./verdict.js" */
/**
 * The state that the planning board is in.
 *
 * While holes are marked, `index` is the place in the plan where they will go. Without it, they go at
 * the end. While stepping through, `index` is the number of stretches that have been played. A hint
 * `isWhole` once it says what to do, and not just where to look.
 * @typedef {{name: "drawing"}
 *   | {name: "marking", holes: string[], index?: number}
 *   | {name: "chosen", index: number}
 *   | {name: "stepping", index: number}
 *   | {name: "checked", verdict: Verdict}
 *   | {name: "hinted", advice: import("./advice.js").Advice, isWhole: boolean}} Screen
 */

export class Planner {
  /** @type {Screen} */
  screen = { name: "drawing" };
  /** @type {Message | null} a message that lasts until the screen changes */
  remark = null;
  /** Whether Hint has been pressed since the plan last changed. */
  hasHadHint = false;
  /** @type {Promise<Verdict | void>} it is worked out before it is asked for */
  wholeVerdict = Promise.resolve();
  /** @type {() => Promise<Verdict | void>} as much of that as can be had without a long wait */
  verdict = () => this.wholeVerdict;

  #earlier;
  /** Once the player has been told that a stretch cannot be played, new ones go in before it. */
  #knowsOfGap = false;

  /**
   * @param {StepState} state
   * @param {DrawnPlan} [plan] by default, what the step begins with
   * @param {DrawnPlan[]} [earlier] the plans that Undo brings back, the last one first
   */
  constructor(state, plan, earlier = []) {
    const { step: { begun = "" }, puzzle: { start } } = state.attempt;
    this.state = state;
    this.given = new DrawnPlan(start, readStretches(start.board, begun));
    this.plan = plan ?? this.given;
    this.#earlier = earlier;
  }

  /** The holes that are marked, by the player or by a hint. */
  get marked() {
    const { screen } = this;
    if (screen.name === "marking") return screen.holes;
    const isShown = screen.name === "hinted" && screen.isWhole;
    return isShown && screen.advice.action === "add" ? screen.advice.stretch.holes : [];
  }

  /** The index of the stretch that can be moved or taken away now, if there is one. */
  get chosen() {
    const { screen } = this;
    if (screen.name === "checked") return screen.verdict.culprit;
    if (screen.name === "hinted" && screen.advice.action !== "add") return screen.advice.index;
    return screen.name === "chosen" ? screen.index : undefined;
  }

  /** Whether the plan is still as it was given. */
  get isAsGiven() {
    return writeStretches(this.plan.stretches) === writeStretches(this.given.stretches);
  }

  get canUndo() {
    const hasOwn = this.plan.stretches.length > this.given.stretches.length;
    return this.marked.length > 0 || this.#earlier.length > 0 || hasOwn;
  }

  /**
   * @param {Screen} screen
   * @param {string} [announcement] by default, the screen's message
   */
  show(screen, announcement) {
    Object.assign(this, { screen, remark: null });
    if (["checked", "hinted"].includes(screen.name)) this.#knowsOfGap = !this.plan.isPlayable;
    this.state.update({});
    const { spoken, text } = this.state.view.message;
    this.state.announce(announcement ?? spoken ?? text);
  }

  /** @param {Message} remark */
  say(remark) {
    this.remark = remark;
    this.state.update({});
    this.state.announce(remark.text);
  }

  /**
   * Marks a hole, or takes its mark away. With nothing marked, a press on a stretch chooses that.
   * @param {string} hole
   */
  press(hole) {
    const { plan, marked } = this;
    if (marked.includes(hole)) return this.#unmark(hole);
    if (this.#canMark(hole)) return this.#mark(hole);
    const index = plan.indexClearing(hole);
    if (index >= 0 && !marked.length) return this.choose(index);
    const text = index < 0
      ? t("There is no peg on {hole}.", { hole })
      : t("The peg on {hole} is in {part} already.", { hole, part: partName(plan, index) });
    this.state.play.markRefused(hole);
    this.say({ text });
  }

  /**
   * This ignores a hole that cannot be marked, because a drag may cross one.
   * @param {string} hole
   */
  #mark(hole) {
    if (this.marked.includes(hole) || !this.#canMark(hole)) return;
    this.show({ name: "marking", holes: [...this.marked, hole], index: this.#place });
  }

  /**
   * Makes the function that a drag calls for each hole. It takes marks away if it begins on one.
   * @param {string} first
   */
  stroke(first) {
    const isErasing = this.marked.includes(first);
    let last = first;
    return (/** @type {string} */ hole) => {
      // A shaky drag may pass beside the middle one of three holes in a line.
      const [, passed] = lineOf(this.plan.start.board, `${last}-${hole}`) ?? [];
      for (const each of passed ? [passed, hole] : [hole]) {
        if (isErasing) this.#unmark(each);
        else this.#mark(each);
      }
      last = hole;
    };
  }

  /** @param {string} hole */
  #unmark(hole) {
    if (!this.marked.includes(hole)) return;
    const holes = this.marked.filter((other) => other !== hole);
    const hasPeg = holes.some((each) => this.plan.leftOver.has(each));
    const screen = hasPeg ? { name: "marking", holes, index: this.#place } : { name: "drawing" };
    this.show(/** @type {Screen} */ (screen), t("{hole} is no longer marked.", { hole }));
  }

  /** Ends the block that is being marked, and returns whether it was one. */
  add() {
    const { plan, marked } = this;
    const stretch = stretchOf(plan.leftOver, marked);
    if (!stretch) {
      const text = marked.length ? whyNoBlock(plan.leftOver, marked) : t("First mark some pegs.");
      this.say({ text, tone: "bad" });
      return false;
    }
    const index = this.#place ?? plan.stretches.length;
    const changed = plan.with(stretch, index);
    this.#change(changed, t("Added {stretch}.", { stretch: stretchTitle(changed, index) }));
    return true;
  }

  /** @param {number} index choosing the chosen stretch again lets it go */
  choose(index) {
    const isChosen = this.screen.name === "chosen" && this.screen.index === index;
    this.show(isChosen ? { name: "drawing" } : { name: "chosen", index });
  }

  /** @param {1 | -1} by how far to move the chosen stretch */
  move(by) {
    const { plan, chosen } = this;
    if (chosen === undefined || !plan.stretches[chosen + by]) return;
    const [changed, index] = [plan.moved(chosen, chosen + by), chosen + by];
    const announcement = t("It is now {part}.", { part: partName(changed, index) });
    this.#change(changed, announcement, { name: "chosen", index });
  }

  takeAway() {
    const { plan, chosen } = this;
    if (chosen === undefined) return;
    this.#change(plan.without(chosen), t("Took {part} away.", { part: partName(plan, chosen) }));
  }

  restart() {
    if (!this.isAsGiven) this.#change(this.given, t("Restarted."));
  }

  /** Takes the marks away, or else the last change. After a reload, that is the last stretch. */
  undo() {
    if (!this.canUndo) return this.state.announce(t("Nothing to undo."));
    if (this.marked.length) return this.show({ name: "drawing" }, t("Nothing is marked."));
    const plan = this.#earlier.pop() ?? this.plan.without(-1);
    const last = plan.stretches.length - 1;
    const ending = last >= 0 &&
      t("The plan ends with {stretch}.", { stretch: stretchTitle(plan, last) });
    this.#put(plan, sentences(t("Undone."), ending));
  }

  /** Where the marked holes go in the plan, if not at its end. */
  get #place() {
    const { screen } = this;
    if (screen.name === "hinted" && screen.advice.action === "add") return screen.advice.index;
    if (screen.name === "marking") return screen.index;
    return this.#knowsOfGap ? this.plan.ways.length : undefined;
  }

  /**
   * A hole with no peg can be marked only as the landing of a jump.
   * @param {string} hole
   */
  #canMark(hole) {
    const { leftOver } = this.plan;
    return leftOver.has(hole) || Boolean(stretchOf(leftOver, [...this.marked, hole]));
  }

  /**
   * @param {DrawnPlan} plan
   * @param {string} announcement
   * @param {Screen} [screen]
   */
  #change(plan, announcement, screen) {
    this.#earlier.push(this.plan);
    this.#put(plan, announcement, screen);
  }

  /**
   * @param {DrawnPlan} plan
   * @param {string} announcement
   * @param {Screen} [screen]
   */
  #put(plan, announcement, screen = { name: "drawing" }) {
    Object.assign(this, { plan, screen, remark: null, hasHadHint: false });
    this.#knowsOfGap &&= !plan.isPlayable;
    this.state.changePlan(announcement);
  }
}
