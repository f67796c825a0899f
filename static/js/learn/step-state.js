// The state of a page that plays steps. A lesson and Practice each add their own part to it.

import { outlooksOf } from "../client/coach-client.js";
import { LatestRequest } from "../client/server-client.js";
import { prepareSound } from "../ui/feedback.js";
import { sentences } from "../ui/i18n.js";
import { progressSavedText } from "../ui/save-status.js";
import { Play } from "../play/play.js";
import { spokenAfter } from "../play/view.js";
import { KINDS } from "./kinds/step-kinds.js";

/** @import { Attempt } from "../core/attempt.js" */
/** @import { Change } from "../play/play.js" */
/** @import { Message } from "../ui/message.js" */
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
  /** @type {import("./planning/planner.js").Planner | null} while the step is a plan to draw */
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

  #output;
  #entry;
  #request = new LatestRequest();

  /**
   * Nothing is drawn until the first `change`.
   * @param {import("../store/store.js").Store} store
   * @param {Output<any>} output
   * @param {Attempt} attempt
   * @param {Pick<StepState, "saveStatus">} entry where the page stores the player's progress
   */
  constructor(store, output, attempt, entry) {
    this.#output = output;
    this.#entry = entry;
    this.store = store;
    this.settings = store.settings.read();
    this.attempt = attempt;
    this.play = new Play(attempt.game(), {
      change: (change) => this.change(change),
      redraw: () => this.update({}),
      announce: output.announce,
      sayOutcome: () => this.sayOutcome(),
      onPickUp: () => prepareSound(this.settings),
    });
  }

  get game() {
    return this.play.game;
  }

  /** @returns {import("./kinds/step-kinds.js").StepKind<any>} */
  get kind() {
    return KINDS[this.attempt.step.kind];
  }

  /** @returns {import("../play/view.js").View} */
  get view() {
    const view = this.kind.view(this);
    if (!this.kind.press) return view;
    // A board whose pegs are not to be moved has no outcome to tell, even if no peg can jump.
    const marks = { movable: [], ...view.marks };
    return { isLocked: true, outcome: { text: "" }, status: "playing", ...view, marks };
  }

  /**
   * Changes the state, and draws the page again.
   * @param {Partial<StepState>} changes
   */
  update(changes) {
    Object.assign(this, changes);
    this.#output.draw(this);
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
    this.announce(spokenAfter(made, this.view));
    this.updateSaveStatus();
    this.#output.afterChange(this, made);
    this.lookAtGame();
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

  /** A page does here whatever follows from a hint. */
  afterHint() {}

  /** Lets the step's kind look at the game as it is now. That cancels its look at an earlier one. */
  lookAtGame() {
    this.signal = this.#request.renew();
    this.kind.afterChange?.(this, this.signal);
  }

  updateSaveStatus() {
    const { saveStatus } = this.#entry;
    if (saveStatus === this.saveStatus) return;
    this.update({ saveStatus });
    if (saveStatus !== "saved") this.announce(progressSavedText(saveStatus));
  }

  /** @param {string | undefined} text */
  announce(text) {
    this.#output.announce(text ?? "");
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
    const { outcome } = this.view;
    if (outcome) this.say(outcome);
  }
}
