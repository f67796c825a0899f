// The state of the Solver. The player copies a position, may be asked to check it or be told that it
// is lost, and then follows a walkthrough.

import { LatestRequest } from "../client/server-client.js";
import { announce } from "../ui/announcer.js";
import { Drafts } from "./drafts.js";

/** @import { Marks } from "../board/marks.js" */
/** @import { Advice } from "../client/coach-client.js" */
/** @import { Message } from "../ui/message.js" */
/** @import { Walkthrough } from "./walkthrough.js" */
/**
 * What the player has asked for: a line of one of two kinds, or only whether there is a win.
 * @typedef {"easiest" | "fewest" | "verdict"} Question
 */
/**
 * What is on offer in a position with no known win.
 * @typedef {object} Loss
 * @property {Advice} advice the best finish
 * @property {Walkthrough | null} chance the second chance, if one was found
 * @property {boolean} isDoubtful the copy is probably wrong, but no one hole would explain it
 */

export class SolverState {
  drafts = new Drafts();
  /** The latest question. Any change of the draft cancels it. */
  request = new LatestRequest();
  /**
   * What a press on a hole changes.
   * @type {"pegs" | "goal" | "shape"}
   */
  tool = "pegs";
  /**
   * The draft on its canvas, while the tool is "shape".
   * @type {import("./sketch.js").Sketch | null}
   */
  sketch = null;
  /**
   * Which small buttons stand under the row, until the next change.
   * @type {"turn" | "surprise" | "play" | "my-copy" | "from-game" | null}
   */
  offer = null;
  /**
   * What is said in place of the screen's own message, until the next change.
   * @type {(Message & {marks?: Marks}) | null}
   */
  answer = null;
  /** @type {{holes: string[], question: Question} | null} */
  check = null;
  /** @type {Loss | null} */
  loss = null;
  /** @type {Walkthrough | null} */
  walkthrough = null;
  /**
   * The latest walkthrough, if it is begun and not done. It is kept when the player leaves its screen,
   * because their real board is still at that step.
   * @type {Walkthrough | null}
   */
  underWay = null;
  /** Whether the walkthrough goes on by itself. */
  isAutomatic = false;
  /** Whether every legal jump is marked with its verdict. */
  isJudging = false;
  /**
   * The latest marks for the goal tool or for the verdicts, and what they were asked for.
   * @type {{subject: string, text: string, marks: Marks} | null}
   */
  study = null;
  /** The size of surprise that the player chose last. A small board may have to offer less. */
  surpriseSize = 10;
  #onChange;

  /**
   * @param {import("../library/context.js").Context} context
   * @param {() => void} onChange
   */
  constructor({ store, library }, onChange) {
    this.store = store;
    this.library = library;
    this.#onChange = onChange;
  }

  get draft() {
    return this.drafts.current;
  }

  /** The walkthrough that is under way, if the draft shows the position that it began from or has come to. */
  get resumable() {
    const { underWay, draft } = this;
    const isShown = (/** @type {Walkthrough} */ { position, puzzle }) =>
      position.key === draft.start.key && puzzle.goal.code === draft.goal.code;
    return underWay && [underWay, underWay.at(0)].some(isShown) ? underWay : null;
  }

  get screen() {
    return this.walkthrough ? "follow" : this.loss ? "lost" : this.check ? "check" : this.tool;
  }

  /** @param {Partial<SolverState>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.#onChange();
  }

  /**
   * Forgets what has been said or asked about the draft. With no changes, that leaves just the draft.
   * @param {Partial<SolverState>} [changes]
   */
  replaceScreen(changes) {
    this.request.renew();
    this.update({
      offer: null,
      answer: null,
      check: null,
      loss: null,
      walkthrough: null,
      ...changes,
    });
  }

  /** @param {NonNullable<SolverState["answer"]>} answer */
  say(answer) {
    this.update({ answer });
    announce(answer.text);
  }
}
