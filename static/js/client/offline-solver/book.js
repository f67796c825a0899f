// Reads the book: the boards, stored solutions and other data that the server prepares for the
// offline solver. app/web/offline_book.py writes it.

import { Position } from "../../core/position.js";
import { CLASSIC } from "../../core/puzzle.js";
import { planOf } from "../../core/shapes.js";
import { imageOf, imagesOfPuzzle, symmetriesOf } from "../../core/variants.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Package, Plan } from "../../core/plan.js" */
/** @import { Board } from "../../core/board.js" */
/** @typedef {{jumps: string[], packages: Package[]}} Line */
/**
 * @typedef {object} BookJson
 * @property {Board[]} boards
 * @property {{pegs: number, turns: number[][], gaps: number[][]}} opening
 * @property {Record<string, string[][] | undefined>} plans the jumps of each stored plan, by board
 * @property {Record<string, [line: string, proved: boolean] | undefined>} shortest the fewest moves
 *   known for each puzzle of the library and the calendar, by its key. A jump is one character
 */

/**
 * Many endings pass by chance through the middle of some package. So with this many pegs or fewer,
 * such a position counts as being on a plan only if the player really began that package.
 */
const AMBIGUOUS_PEGS = 7;
/** A shortest line is hard to follow, so a puzzle this small gets its hints from a search. */
const SEARCHED_PEGS = 18;
/** The character that stands for the board's first jump in a stored line. */
const FIRST_LETTER = "0".charCodeAt(0);

/**
 * A line, with the packages that it holds.
 * @param {Position} start
 * @param {string[]} jumps
 * @returns {Line}
 */
export const withPackages = (start, jumps) => ({ jumps, packages: planOf(start, jumps).packages });

export class Book {
  #data;
  #english;
  /** The keys of the classic game's winnable positions that have `opening.pegs` pegs or more. */
  #opening = new Set();
  /**
   * The stored plans and their images, for each board that has been asked about.
   * @type {Map<Board, Plan[]>}
   */
  #plans = new Map();

  /** @param {BookJson} data */
  constructor(data) {
    this.#data = data;
    /** @type {import("../../core/board.js").Boards} */
    this.boards = new Map(data.boards.map((board) => [board.id, board]));
    this.#english = /** @type {Board} */ (this.boards.get("english"));
    for (const gaps of data.opening.gaps) {
      let key = 0;
      for (const gap of gaps) this.#opening.add(key += gap);
    }
  }

  /**
   * Whether a game can be won, or null if the opening table does not say.
   * @param {Game} game
   */
  verdict({ start, goal, history, played }) {
    // In the classic game, only the last jump decides between the centre and an edge.
    if (start.board !== this.#english || (goal.exactly && goal.holes.join() !== "d4")) return null;
    const won = history.slice(0, played + 1)
      .filter(({ pegs }) => pegs.size >= this.#data.opening.pegs)
      .map((position) => this.#opening.has(this.#leastImage(position)));
    // The table lists only positions that the classic start reaches. So a position that is absent
    // is known to be lost only if the game came to it from a listed one.
    return won[played] ? true : won.includes(true) && !won.at(-1) ? false : null;
  }

  /**
   * Whether the opening shows that a won classic game can pass through a position. Such a game,
   * played backwards with pegs and empty holes swapped, is a won classic game again. So the opening
   * knows the last positions of these games as well as the first.
   * @param {Position} position
   */
  isInClassicWin(position) {
    const negative = new Position(position.board, position.empty);
    return position.board === this.#english &&
      [position, negative].some((each) => this.#opening.has(this.#leastImage(each)));
  }

  /**
   * A stored way to win from the game's position, or null. A stored plan is preferred to
   * the library's solution.
   * @param {Game} game
   */
  line(game) {
    const planned = this.#alongPlan(game);
    // The classic game's shortest line ends on an edge, and the method leads to the centre.
    const isWanted = game.start.pegs.size > SEARCHED_PEGS && game.puzzle.id !== CLASSIC;
    const solution = isWanted && this.shortest(game.puzzle)?.jumps;
    if (planned || !solution) return planned;
    const isOnSolution = game.start.along(solution)[game.played]?.key === game.position.key;
    return isOnSolution ? withPackages(game.position, solution.slice(game.played)) : null;
  }

  /**
   * The shortest line known for a puzzle of the library or the calendar, or for its mirror image.
   * @param {Pick<Game, "start" | "goal">} puzzle
   */
  shortest(puzzle) {
    for (const { symmetry, puzzle: image } of imagesOfPuzzle(puzzle)) {
      const [line, proved] = this.#data.shortest[image.key] ?? [];
      if (!line) continue;
      const ownHoles = new Map([...symmetry].map(([own, stored]) => [stored, own]));
      const jumps = [...line].map((letter) => {
        const [from, , to] = image.start.board.lines[letter.charCodeAt(0) - FIRST_LETTER];
        return `${ownHoles.get(from)}-${ownHoles.get(to)}`;
      });
      return { jumps, proved };
    }
    return null;
  }

  /**
   * The rest of the stored plan that a game is on, or null. It is chosen by the same rules as in
   * app/coach/teaching/stored_plans.py.
   * @param {Game} game
   * @returns {Line | null}
   */
  #alongPlan({ start, goal, position, history }) {
    const plans = this.#plansOn(start.board).filter((plan) =>
      plan.covers(position) && goal.isMetBy(plan.end) &&
      (plan.start.key === start.key || !start.isFullBoard)
    );
    const begun = plans.find((plan) =>
      history.some(({ key }) => key === plan.beginningAt(position).key)
    );
    const rest = (begun ?? (position.pegs.size > AMBIGUOUS_PEGS ? plans[0] : null))?.from(position);
    return rest ? { jumps: rest.jumps, packages: rest.packages } : null;
  }

  /** @param {Board} board */
  #plansOn(board) {
    const known = this.#plans.get(board);
    if (known) return known;
    const symmetries = symmetriesOf(board);
    const plans = (this.#data.plans[board.id] ?? []).flatMap((jumps) => {
      // A plan's first jump lands in the only empty hole.
      const start = new Position(board, board.holes.filter((hole) => !jumps[0].endsWith(hole)));
      const plan = planOf(start, jumps);
      return symmetries.map((symmetry) => imageOf(plan, symmetry));
    });
    this.#plans.set(board, plans);
    return plans;
  }

  /**
   * The smallest of a position's mirror images, as a number. It is the opening table's key.
   * @param {Position} position
   */
  #leastImage(position) {
    const pegs = [...position.pegs].map((hole) => position.board.holes.indexOf(hole));
    const { turns } = this.#data.opening;
    return Math.min(...turns.map((turn) => pegs.reduce((key, n) => key + 2 ** turn[n], 0)));
  }
}
