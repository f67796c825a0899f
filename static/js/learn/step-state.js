// The state of a page that plays steps. A lesson and Practice each add their own part to it.

import { outlooksOf } from "../client/coach-client.js";
import { LatestRequest } from "../client/server-client.js";
import { prepareSound } from "../ui/feedback.js";
import { sentences } from "../ui/i18n.js";
import { progressSavedText } from "../ui/save-status.js";
import { Play } from "../play/play.js";
import { spokenAfter } from "../play/view.js";
import { DrawnPlan } from "./planning/drawn-plan.js";
import { readStretches } from "./planning/plan-link.js";
import { Planner } from "./planning/planner.js";

/** @import { Attempt } from "../core/attempt.js" */
/** @import { Change } from "../play/play.js" */
/** @import { Message } from "../ui/message.js" */
/**
 * What a lesson or Practice gives to the steps that it plays.
 * @template State
 * @typedef {object} StepPage
 * @property {(state: State) => import("./kinds/step-kinds.js").StepKind<State>} kindOf
 * @property {{saveStatus: import("../ui/save-status.js").SaveStatus}} entry the stored progress
 * @property {Output<State>} output
 */
/**
 * How the state reaches the player. A test gives it one that needs no browser.
 * @template State
 * @typedef {object} Output
 * @property {(state: State) => void} draw
 * @property {(text: string) => void} announce
 * @property {(state: State, change: Change) => void} afterChange
 */

export class StepState {
  /** @type {(import("../core/outlook.js").Outlook | undefined)[]} one for each position, if known */
  outlooks = [];
  /** @type {Message | null} the answer to the player's question, until the position changes */
  answer = null;
  /** @type {import("../core/reason.js").Reason | null} why the position is lost */
  reason = null;
  /** Whether the board has gone back from the end of a lost game, to show its slip. */
  isBackAtSlip = false;
  /** @type {import("../ui/save-status.js").SaveStatus} */
  saveStatus = "saved";
  /** @type {Planner | null} while the step is a plan to draw */
  planner = null;
  /** It is aborted when the game or the plan changes. */
  signal = new AbortController().signal;
  /** The tutor's latest check of the game. */
  check = {
    /** @type {Promise<unknown>} */
    done: Promise.resolve(),
    hasFailed: false,
    foundSlip: false,
  };

  #page;
  #request = new LatestRequest();

  /**
   * Nothing is drawn until the first `change`.
   * @param {import("../store/store.js").Store} store
   * @param {StepPage<any>} page
   * @param {Attempt} attempt
   */
  constructor(store, page, attempt) {
    this.#page = page;
    this.store = store;
    this.settings = store.settings.read();
    this.attempt = attempt;
    this.play = new Play(attempt.game(), {
      change: (change) => this.change(change),
      redraw: () => this.update({}),
      announce: page.output.announce,
      sayOutcome: () => this.sayOutcome(),
      onPickUp: () => prepareSound(this.settings),
    });
  }

  get game() {
    return this.play.game;
  }

  /** @returns {import("./kinds/step-kinds.js").StepKind<any>} */
  get kind() {
    return this.#page.kindOf(this);
  }

  /**
   * Changes the state, and draws the page again.
   * @param {Partial<StepState>} changes
   */
  update(changes) {
    Object.assign(this, changes);
    this.#page.output.draw(this);
  }

  /**
   * Shows and announces a change of the game.
   * @param {Change} made
   * @param {Partial<StepState>} [shown] what to show with it
   */
  change(made, shown) {
    const { game, notice } = made;
    this.play.put(made);
    const answer = notice ? { text: notice } : null;
    this.update({
      outlooks: outlooksOf(game),
      answer,
      reason: null,
      isBackAtSlip: false,
      ...shown,
    });
    this.announce(spokenAfter(made, this.kind.view(this)));
    this.updateSaveStatus();
    this.#page.output.afterChange(this, made);
    this.lookAtGame();
  }

  /**
   * Gives the attempt a planner, if its step is a plan to draw.
   * @param {DrawnPlan} [plan] by default, what the step begins with
   * @param {DrawnPlan[]} [earlier] the plans that Undo brings back
   */
  setUpPlanner(plan, earlier) {
    const { step, puzzle: { start } } = this.attempt;
    this.planner = null;
    if (step.kind !== "plan") return;
    const given = new DrawnPlan(start, readStretches(start.board, step.begun ?? ""));
    this.planner = new Planner({ plan: plan ?? given, given, earlier }, {
      onChange: (announcement) => this.changePlan(announcement),
      markRefused: (hole) => this.play.markRefused(hole),
      show: (announcement) => {
        this.update({});
        const { spoken, text } = this.kind.view(this).message;
        this.announce(announcement ?? spoken ?? text);
      },
    });
  }

  /**
   * Shows and announces a change of the plan that is being drawn.
   * @param {string} announcement
   */
  changePlan(announcement) {
    this.change({ game: this.game, announcement });
  }

  /**
   * A page does here whatever follows from a plan's check.
   * @param {import("./planning/verdict.js").Verdict} _verdict
   */
  afterCheck(_verdict) {}

  /** Lets the step's kind look at the game as it is now. That cancels its look at an earlier one. */
  lookAtGame() {
    this.signal = this.#request.renew();
    this.kind.afterChange(this, this.signal);
  }

  updateSaveStatus() {
    const { saveStatus } = this.#page.entry;
    if (saveStatus === this.saveStatus) return;
    this.update({ saveStatus });
    if (saveStatus !== "saved") this.announce(progressSavedText(saveStatus));
  }

  /** @param {string | undefined} text */
  announce(text) {
    this.#page.output.announce(text ?? "");
  }

  /**
   * Shows and announces an answer.
   * @param {Message} answer
   * @param {Partial<StepState>} [changes] what to show with it
   */
  say(answer, changes) {
    this.play.remark = null;
    this.update({ answer, ...changes });
    this.announce(sentences(answer.reply, answer.text));
  }

  /** Says how the game ended. */
  sayOutcome() {
    const { outcome } = this.kind.view(this);
    if (outcome) this.say(outcome);
  }
}
