// What is known of a named board's starts and finishes: which can work, and which are solved.

import { Goal } from "../core/goal.js";
import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";
import { symmetriesOf } from "../core/variants.js";
import { ask } from "../client/ask.js";
import { once } from "../client/once.js";

/** @import { Board } from "../core/board.js" */
/** @import { Context } from "../library/context.js" */
/**
 * For each hole on which the last peg may end, whether that is proved possible.
 * @typedef {Map<string, boolean>} Finishes
 */

/**
 * @param {Board} board
 * @param {string} start the empty hole
 * @param {string} [finish] the hole of the last peg, if it matters
 */
export const puzzleFrom = (board, start, finish) =>
  Puzzle.at(
    Position.without(board, start),
    new Goal(finish ? new Position(board, [finish]) : null),
  );

/**
 * Every start of a named board is decided, so one that is not known to be winnable is lost.
 * @param {Board} board
 * @param {string} start
 */
export const canBeWonFrom = (board, start) =>
  symmetriesOf(board).some((moved) => board.winnable_starts.includes(moved.get(start) ?? start));

/**
 * A board's classic problems. It has either none, or every pair of a start and a finish that can work.
 * @param {Context} state
 * @param {Board} board
 */
export const problemsOn = ({ library }, board) =>
  library.collection("problems").listings.filter(({ boardId }) => boardId === board.id);

/**
 * The classic problems that begin on a hole, by their finishing holes. Mirror images have the same one.
 * @param {Context} state
 * @param {Board} board
 * @param {string} start
 */
export const problemsFrom = (state, board, start) =>
  new Map(
    problemsOn(state, board).flatMap((listing) => {
      const [[from], [to]] = [listing.puzzle.start.empty, listing.puzzle.goal.holes];
      return symmetriesOf(board).filter((moved) => moved.get(from) === start)
        .map((moved) => /** @type {const} */ ([moved.get(to) ?? to, listing]));
    }),
  );

/**
 * The finishes from a start, if that takes no coach.
 * @param {Context} state
 * @param {Board} board
 * @param {string} start
 * @returns {Finishes | undefined}
 */
export function knownFinishes(state, board, start) {
  if (canBeWonFrom(board, start) && !problemsOn(state, board).length) return undefined;
  return new Map([...problemsFrom(state, board, start).keys()].map((hole) => [hole, true]));
}

/**
 * @param {Board} board
 * @param {string} start
 * @returns {Promise<Finishes>}
 */
export const askForFinishes = (board, start) =>
  once(`finishes:${board.id}:${start}`, async () => {
    /** @type {{finishes: {hole: string, winnable: boolean | null}[]}} */
    const { finishes } = await ask("finishes", { body: Position.without(board, start).game() });
    const left = finishes.filter(({ winnable }) => winnable !== false);
    return new Map(left.map(({ hole, winnable }) => [hole, Boolean(winnable)]));
  });
