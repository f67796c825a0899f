// One attempt at a lesson's step: the plans that are known to win it, and how much help is on show.
// An attempt never changes. Learning a plan or asking for help gives a new one.

import { Game } from "./game.js";
import { Goal } from "./goal.js";
import { Plan } from "./plan.js";
import { Puzzle } from "./puzzle.js";
import { planOf } from "./shapes.js";
import { planAt, slipIn } from "./slip.js";
import { variantsOf } from "./variants.js";

/** @import { Package } from "./plan.js" */
/** @import { Boards } from "./board.js" */
/** @import { GameJson } from "./position.js" */
/**
 * A step as app/web/course.py sends it. `StepFields` in app/content/lessons.py explains the fields,
 * and a kind of step may have more of its own.
 * @typedef {object} Step
 * @property {string} id
 * @property {string} kind the name of a module in learn/kinds
 * @property {boolean} isExercise it must be done for its lesson to be done
 * @property {GameJson} game
 * @property {number} [target] the pegs to leave anywhere, where the game cannot be won
 * @property {string[]} solution
 * @property {Package[]} packages
 * @property {string[][]} [others] other solutions that the player has learnt
 * @property {string} text
 * @property {string} [aim] what to say in place of `text`, once a jump has been played
 * @property {keyof typeof HELP} shows the help that is on show before any is asked for
 * @property {string[]} [captions] what to say before each jump of the solution but the first
 * @property {string} [won] what to say after a win, if there is more to say than "Well done"
 * @property {string | null} [refresher] the id of the refresher that this step earns in Practice
 * @property {string} [marked]
 * @property {boolean} [showsGoal] a goal of several pegs is drawn
 * @property {string[][] | null} [colours]
 * @property {boolean} [free] the solution is only one way among others, so the player may leave it
 * @property {string} [then] the text that follows the choice of a start
 * @property {boolean} [draws] the player is asked to draw a plan before they jump
 * @property {string} [begun] the stretches that a plan to draw begins with
 * @property {boolean} [isPlayedNext] a plan that is drawn has to be played too
 * @property {boolean} [isOwnPlan] the solution is one that the player has drawn
 * @property {boolean} [par] the moves are counted, and the solution has the fewest
 * @property {number | null} [new] how many of the first jumps are new to the player. Only those get
 *   the help that `shows` names, and after them each package is just named
 */
/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} summary
 * @property {Step[]} steps
 * @property {boolean} packages whether its help speaks of packages
 * @property {boolean} isMethod whether its plan is called the method
 * @property {boolean} [isRound] its steps are the exercises of a round of Practice
 * @property {boolean} [isPlanningBoard] it is no part of the course
 * @property {string | null} following the id of the next lesson
 */
/**
 * The help that the player last asked for, with the position and the block that it was for.
 * @typedef {{stage: number, at?: string, block?: string}} HelpAsked
 */
/**
 * @typedef {object} AttemptFields
 * @property {Lesson} lesson
 * @property {number} index
 * @property {Step} step
 * @property {Puzzle} puzzle
 * @property {Plan[]} taught the step's own solution, and then its variants
 * @property {Plan[]} found the coach's plans from positions that those do not cover
 * @property {HelpAsked} asked
 * @property {string | null} answer the hole that the player last pointed at
 */

/** The stages of help. Each one shows all that the earlier ones do. */
export const HELP = { nothing: 0, name: 1, block: 2, helper: 3, jump: 4 };

/** The id of a step that is made up on the spot, and of which nothing is stored. */
export const UNSTORED_STEP = "unstored";

export class Attempt {
  #fields;

  /** @param {AttemptFields} fields */
  constructor(fields) {
    this.#fields = fields;
    this.lesson = fields.lesson;
    this.index = fields.index;
    this.step = fields.step;
    this.puzzle = fields.puzzle;
    this.answer = fields.answer;
  }

  /**
   * @param {Lesson} lesson
   * @param {number} index of the step
   * @param {Boards} boards
   * @param {Step} [step] a step to play in the place of the lesson's own
   */
  static begin(lesson, index, boards, step = lesson.steps[index]) {
    const { id, game, target, solution, packages, others = [] } = step;
    const { start, goal } = /** @type {Puzzle} */ (Puzzle.of(boards, game));
    const puzzle = Puzzle.step(id, start, new Goal(goal.exactly, target));
    const plans = [
      new Plan(start, solution, packages),
      ...others.map((line) => planOf(start, line)),
    ];
    const taught = solution.length ? plans.flatMap((plan) => variantsOf(plan, puzzle.goal)) : [];
    const asked = { stage: HELP.nothing };
    return new Attempt({ lesson, index, step, puzzle, taught, found: [], asked, answer: null });
  }

  get isLast() {
    return this.index === this.lesson.steps.length - 1;
  }

  /** Whether only one package or jump of the lesson's step is being played. */
  get isExcerpt() {
    return this.step.id === UNSTORED_STEP && this.step !== this.lesson.steps[this.index];
  }

  get wasHelped() {
    return this.#fields.asked.stage > HELP.nothing;
  }

  /** Whether the player chose this start, and may choose another. */
  get wasChosen() {
    return this.step.kind !== "choose" && this.lesson.steps[this.index].kind === "choose";
  }

  /**
   * A game of this step, with as many of these jumps as are legal.
   * @param {string[]} [jumps]
   */
  game(jumps = []) {
    const { goal, start } = this.puzzle;
    return new Game(this.puzzle, { jumps: jumps.slice(0, goal.along(start, jumps).length - 1) });
  }

  /**
   * Adds the coach's winning plan from a position that no known plan covers.
   * @param {Plan} plan
   */
  withPlan(plan) {
    return this.#with({ found: [...this.#fields.found, plan] });
  }

  /** @param {string} answer */
  withAnswer(answer) {
    return this.#with({ answer });
  }

  /**
   * Adds one stage of help: the block, then the helper or else the peg to move, then the jump.
   * @param {Game} game
   */
  withMoreHelp(game) {
    const { stage, currentPackage } = this.guidance(game);
    const next = Math.max(stage + 1, currentPackage?.helper ? HELP.block : HELP.helper);
    return this.withHelp(game, Math.min(next, HELP.jump));
  }

  /**
   * @param {Game} game
   * @param {number} stage
   */
  withHelp(game, stage) {
    const block = this.guidance(game).currentPackage?.block.join();
    return this.#with({ asked: { stage, at: game.position.key, block } });
  }

  /**
   * A plan that wins from where a game stands, if one is known.
   * @param {Game} game
   */
  planAt({ position }) {
    return planAt([...this.#fields.taught, ...this.#fields.found], position);
  }

  /**
   * Whether a win is known from where a game stands.
   * @param {Game} game
   */
  knowsWin(game) {
    return this.planAt(game) !== undefined;
  }

  /**
   * What to play next, and how much of that to show.
   * @param {Game} game
   */
  guidance(game) {
    const [{ position }, plan] = [game, this.planAt(game)];
    const currentPackage = this.lesson.packages ? plan?.packageAt(position) : undefined;
    const asked = this.#stageAskedFor(game, currentPackage);
    const stage = Math.max(this.#stageShown(game, currentPackage), asked);
    return { stage, currentPackage, jump: plan?.jumpAt(position) };
  }

  /**
   * The caption of the jump to play, in whatever order the player has played the earlier ones.
   * @param {Game} game
   */
  caption({ position }) {
    return this.step.captions
      ?.[(planAt(this.#fields.taught, position)?.indexAt(position) ?? 0) - 1];
  }

  /**
   * Where a game has left the plan that the step teaches, if it has.
   * @param {Game} game
   */
  slip(game) {
    return this.lesson.packages ? slipIn(this.#fields.taught, game) : null;
  }

  /**
   * Whether any of a game's jumps left the plan that the step teaches, even if it came back later.
   * @param {Game} game
   */
  hasStrayed({ history, played }) {
    const isOff = (/** @type {Game["position"]} */ at) => !planAt(this.#fields.taught, at);
    return this.lesson.packages && !this.step.free && history.slice(0, played + 1).some(isOff);
  }

  /**
   * The help that is on show without asking. A player who is on a way of their own gets none.
   * @param {Game} game
   * @param {Package | undefined} currentPackage
   */
  #stageShown({ position, played }, currentPackage) {
    if (!planAt(this.#fields.taught, position)) return HELP.nothing;
    const stage = played < (this.step.new ?? Infinity) ? HELP[this.step.shows] : HELP.name;
    // A single jump has no block to tint, so its arrow is shown.
    return stage >= HELP.block && !currentPackage ? HELP.jump : stage;
  }

  /**
   * An arrow that was asked for lasts one jump. A block and its helper last the whole package.
   * @param {Game} game
   * @param {Package | undefined} currentPackage
   */
  #stageAskedFor({ position }, currentPackage) {
    const { stage, at, block } = this.#fields.asked;
    if (at === position.key) return stage;
    const isSamePackage = block && block === currentPackage?.block.join();
    return isSamePackage ? Math.min(stage, HELP.helper) : HELP.nothing;
  }

  /** @param {Partial<AttemptFields>} changes */
  #with(changes) {
    return new Attempt({ ...this.#fields, ...changes });
  }
}
