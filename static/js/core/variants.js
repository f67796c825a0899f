// A board's symmetries, and the variants of a plan, which a player may follow just as well: the plan
// turned or mirrored, and the plan with one of its blocks cleared from another corner or by another helper.

import { Goal, ONE_PEG } from "./goal.js";
import { Plan } from "./plan.js";
import { Position } from "./position.js";
import { Puzzle } from "./puzzle.js";
import { placementsOn } from "./shapes.js";

/** @import { Board } from "./board.js" */
/** @typedef {Map<string, string>} Symmetry the hole that each hole is moved to */

/** How far apart two points may be, in hole widths, and still count as the same point. */
const TOLERANCE = 0.01;

/** @type {WeakMap<Board, {rotations: Symmetry[], reflections: Symmetry[]}>} */
const symmetries = new WeakMap();

/** @param {Board} board */
function symmetriesByKind(board) {
  const found = symmetries.get(board) ??
    { rotations: findSymmetries(board, 1), reflections: findSymmetries(board, -1) };
  symmetries.set(board, found);
  return found;
}

/**
 * The identity comes first, and then the smallest turn clockwise.
 * @param {Board} board
 */
export const rotationsOf = (board) => symmetriesByKind(board).rotations;

/**
 * If the board has one that swaps left and right, that comes first.
 * @param {Board} board
 */
export const reflectionsOf = (board) => symmetriesByKind(board).reflections;

/**
 * Every rotation and reflection that leaves a board the same, with the identity first.
 * @param {Board} board
 */
export const symmetriesOf = (board) => [...rotationsOf(board), ...reflectionsOf(board)];

/**
 * @param {Board} board
 * @param {1 | -1} mirror -1 swaps left and right before turning
 * @returns {Symmetry[]}
 */
function findSymmetries({ holes, points }, mirror) {
  /** @param {number[]} point */
  const holeAt = ([x, y]) =>
    holes.find((hole) => Math.hypot(points[hole][0] - x, points[hole][1] - y) < TOLERANCE);
  // Twelfths of a turn cover a square's quarter turns and a triangle's sixths.
  const angles = [...Array(12).keys()].map((twelfth) => twelfth * Math.PI / 6);
  return angles.flatMap((angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const images = holes.map((hole) => points[hole])
      .map(([x, y]) => holeAt([mirror * x * cos - y * sin, mirror * x * sin + y * cos]));
    return images.every(Boolean) ? [new Map(holes.map((h, n) => [h, images[n] ?? h]))] : [];
  });
}

/**
 * @param {Pick<Puzzle, "start" | "goal">} puzzle
 * @param {Symmetry} symmetry
 */
export function imageOfPuzzle({ start: { board, pegs }, goal }, symmetry) {
  /** @param {string[]} holes */
  const moved = (holes) => new Position(board, holes.map((hole) => symmetry.get(hole) ?? hole));
  return Puzzle.at(moved([...pegs]), goal.exactly ? new Goal(moved(goal.holes)) : ONE_PEG);
}

/**
 * A puzzle turned and mirrored in each way that its board allows, with the puzzle itself first.
 * @param {Pick<Puzzle, "start" | "goal">} puzzle
 */
export const imagesOfPuzzle = (puzzle) =>
  symmetriesOf(puzzle.start.board).map((symmetry) => ({
    symmetry,
    puzzle: imageOfPuzzle(puzzle, symmetry),
  }));

/**
 * @param {Plan} plan
 * @param {Symmetry} symmetry
 */
export function imageOf({ start: { board, pegs }, jumps, packages }, symmetry) {
  /** @param {string[]} holes */
  const moved = (holes) => holes.map((hole) => symmetry.get(hole) ?? hole);
  return new Plan(
    new Position(board, moved([...pegs])),
    jumps.map((jump) => moved(jump.split("-")).join("-")),
    packages.map(({ block, helper, ...pack }) => ({
      ...pack,
      block: board.holes.filter((hole) => moved(block).includes(hole)),
      helper: helper && moved(helper),
    })),
  );
}

/**
 * The plan itself, and then each variant that has the same start and meets the same goal.
 * @param {Plan} plan
 * @param {Goal} goal
 */
export function variantsOf(plan, goal) {
  const { board, pegs } = plan.start;
  const keptSets = [pegs, new Set(goal.holes)];
  const images = symmetriesOf(board)
    .filter((moved) => keptSets.every((set) => [...set].every((h) => set.has(moved.get(h) ?? h))))
    .map((symmetry) => imageOf(plan, symmetry));
  return [...images, ...images.flatMap(withOtherHelpers)];
}

/** @param {Plan} plan */
function withOtherHelpers({ start, jumps, packages, history }) {
  return packages.flatMap((pack, n) => {
    const { index, count, block } = pack;
    return placementsOn(start.board)
      .filter((other) => other.block.join() === block.join() && other.jumps.length === count)
      .filter((other) => other.jumps.join() !== jumps.slice(index, index + count).join())
      .filter((other) => history[index].along(other.jumps).length > count)
      .map(({ jumps: others, kind, helper }) => {
        const line = [...jumps.slice(0, index), ...others, ...jumps.slice(index + count)];
        return new Plan(start, line, packages.with(n, { ...pack, kind, helper }));
      });
  });
}
