// The state of a lesson's page. It stores the steps that are done, what they have taught, and each
// step's unfinished game or plan. The player's own games are never touched.

import { UNSTORED_STEP } from "../core/attempt.js";
import { learntCard } from "../core/practice/cards.js";
import { t } from "../ui/i18n.js";
import { introduction } from "./lesson-messages.js";
import { readPlanLink, writePlanLink } from "./planning/plan-link.js";
import { Planner } from "./planning/planner.js";
import { StepState } from "./step-state.js";
import { keepGame, lessonGames, withLeftGame } from "./unfinished-games.js";

/** @import { Attempt } from "../core/attempt.js" */
/** @import { DrawnPlan } from "./planning/drawn-plan.js" */

export class LessonState extends StepState {
  /** @type {[Attempt, string[], DrawnPlan?] | null} what Cancel goes back to, while a start is chosen */
  beforeChoice = null;
  /** @type {DrawnPlan | undefined} */
  #ownPlan;

  /**
   * @param {import("../store/store.js").Store} store
   * @param {import("./step-state.js").Output<LessonState>} output
   * @param {Attempt} attempt
   */
  constructor(store, output, attempt) {
    super(store, output, attempt, store.course.entry);
    this.saves = lessonGames(store);
    // This write finds out whether storage is blocked or full, before any progress is lost.
    store.course.markDone();
  }

  /**
   * Puts an attempt at a step on the board.
   * @param {Attempt} attempt
   * @param {string[]} [jumps]
   * @param {DrawnPlan} [plan] the one to draw on, or the one that is being played
   */
  open(attempt, jumps = [], plan) {
    const { step } = attempt;
    this.attempt = attempt;
    if (step.kind !== "choose") this.beforeChoice = null;
    this.#ownPlan = step.isOwnPlan ? plan : undefined;
    // A link to someone's plan does not replace the player's own, which Undo brings back.
    const [stored, linked] = [this.#storedPlan(), plan?.stretches.length ? plan : undefined];
    const isOther = stored && linked && writePlanLink(stored) !== writePlanLink(linked);
    const earlier = isOther ? [stored] : [];
    this.planner = step.kind === "plan" ? new Planner(this, linked ?? stored, earlier) : null;
    if (this.#isOfCourse) this.store.course.noteOpen(step.id);
    const begun = attempt.game(jumps);
    const game = this.planner ? begun : withLeftGame(this.saves, begun);
    this.change({ game, announcement: introduction(attempt, game) });
    if (isOther) {
      this.planner?.say({ text: t("This plan came with the link. Undo brings back your own.") });
    }
  }

  /** The plan that is being drawn or played, if there is one. */
  get drawnPlan() {
    return this.planner?.plan ?? this.#ownPlan;
  }

  /**
   * @override
   * @type {StepState["change"]}
   */
  change(made, shown) {
    const { game, jump } = made;
    const { refresher } = this.attempt.step;
    if (jump && game.isWon) {
      this.#storeAsDone();
      this.saves.entry(game.puzzle).remove();
    } else if (jump && this.#ownPlan) this.#keepPlan(this.#ownPlan);
    // What a step has taught comes back in Practice, for the first time a day later.
    if (refresher && game.isWon && this.store.course.done.includes(game.puzzle.name)) {
      this.store.practice.addRefreshers([learntCard(refresher, Date.now())]);
    }
    super.change({ ...made, game: this.planner ? game : keepGame(this.saves, game) }, shown);
  }

  /**
   * @override
   * @type {StepState["changePlan"]}
   */
  changePlan(announcement) {
    if (this.planner?.isAsGiven) this.#planEntry.remove();
    else if (this.planner) this.#keepPlan(this.planner.plan);
    super.changePlan(announcement);
  }

  /**
   * @override
   * @type {StepState["afterCheck"]}
   */
  afterCheck({ result }) {
    if (result === "won" && !this.attempt.step.isPlayedNext) this.finishStep();
  }

  /** Finishes a step that has no game to win. */
  finishStep() {
    this.#storeAsDone();
    this.update({});
    this.updateSaveStatus();
  }

  get #isOfCourse() {
    return this.attempt.step.id !== UNSTORED_STEP && !this.attempt.lesson.isPlanningBoard;
  }

  #storeAsDone() {
    const [{ puzzle, step, wasChosen }, { course, drawnPlans }] = [this.attempt, this.store];
    if (this.#isOfCourse) course.markDone(puzzle.name);
    // The plan for a start of the player's own is kept, because they may want to print or learn it.
    const kept = wasChosen && this.#planEntry.value;
    if (!kept) return this.#planEntry.remove();
    this.#planEntry.write({ ...kept, won: true });
    // Any other plans for this start, which a backup has brought in, are no longer unfinished work.
    const copies = drawnPlans.ids().filter((id) => id.startsWith(`${step.id}:`));
    for (const id of copies) drawnPlans.entry(id).remove();
  }

  get #planEntry() {
    return this.store.drawnPlans.entry(this.attempt.step.id);
  }

  /** @param {DrawnPlan} plan */
  #keepPlan(plan) {
    this.#planEntry.write({ link: writePlanLink(plan), time: Date.now() });
  }

  #storedPlan() {
    const plan = readPlanLink(this.store.boards, this.#planEntry.value?.link ?? "");
    const fits = typeof plan !== "string" && plan.start.key === this.attempt.puzzle.start.key;
    return fits ? plan : undefined;
  }
}
