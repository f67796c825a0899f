// The state of a lesson's page. It stores the steps that are done, what they have taught, and each
// step's unfinished game. The player's own games are never touched.

import { UNSTORED_STEP } from "../core/attempt.js";
import { learntCard } from "../core/practice/cards.js";
import { kindOf } from "./kinds/step-kinds.js";
import { introduction } from "./lesson-messages.js";
import { StepState } from "./step-state.js";
import { UnfinishedGames } from "./unfinished-games.js";

/** @import { Attempt } from "../core/attempt.js" */

export class LessonState extends StepState {
  /**
   * @param {import("../store/store.js").Store} store
   * @param {import("./step-state.js").Output<LessonState>} output
   * @param {Attempt} attempt
   */
  constructor(store, output, attempt) {
    const page = { kindOf: () => kindOf(this.attempt.step), entry: store.course.entry, output };
    super(store, page, attempt);
    this.unfinished = new UnfinishedGames(store);
    // This write finds out whether storage is blocked or full, before any progress is lost.
    store.course.markDone();
  }

  /**
   * Puts an attempt at a step on the board.
   * @param {Attempt} wanted
   * @param {string[]} [jumps]
   */
  open(wanted, jumps = []) {
    const attempt = kindOf(wanted.step).resume?.(wanted, jumps) ?? wanted;
    const game = this.unfinished.withLeftGame(attempt.game(jumps));
    this.attempt = attempt;
    this.change({ game, announcement: introduction(attempt, game) });
  }

  /**
   * @override
   * @type {StepState["change"]}
   */
  change(made, shown) {
    const { game, jump } = made;
    const { id, refresher } = this.attempt.step;
    if (jump && game.isWon) {
      this.markDone(game.puzzle.name);
      this.unfinished.forget(game);
    }
    // What a step has taught comes back in Practice, for the first time a day later.
    if (refresher && game.isWon && this.store.course.done.includes(id)) {
      this.store.practice.addRefreshers([learntCard(refresher, Date.now())]);
    }
    super.change({ ...made, game: this.unfinished.keep(game) }, shown);
  }

  /** @param {string} id that of a step */
  markDone(id) {
    if (id !== UNSTORED_STEP) this.store.course.markDone(id);
  }
}
