// Finds the packages that fit on a board, and cuts a line of jumps into them.

import { cellOf, holeAt, stepsOf } from "./board.js";
import { Plan } from "./plan.js";

/** @import { Package } from "./plan.js" */
/** @import { Board } from "./board.js" */
/** @import { Position } from "./position.js" */
/** @typedef {Pick<Package, "kind" | "block" | "helper"> & {jumps: string[]}} Placement */

/**
 * Each shape at one place on the English board, largest first. app/coach/teaching/packages.py has
 * the same list.
 * @type {[Package["kind"], string][]}
 */
const SHAPES = [
  ["six", "a5-c5 a3-a5 b3-b5 c6-c4 a5-c5 c4-c6"],
  ["six", "a5-c5 a3-a5 b3-b5 c4-c6 a5-c5 c6-c4"],
  ["ell", "d3-f3 e1-e3 c1-e1 e4-e2 e1-e3 f3-d3"],
  ["ell", "f3-d3 e1-e3 c1-e1 e4-e2 e1-e3 d3-f3"],
  ["three", "b4-d4 c2-c4 d4-b4"],
];

/**
 * @param {string} from
 * @param {string} to
 */
const offset = (from, to) => cellOf(to).map((coordinate, axis) => coordinate - cellOf(from)[axis]);

/** @type {WeakMap<Board, Placement[]>} */
const placements = new WeakMap();

/**
 * Every shape wherever it fits, laid along any two of the board's directions.
 * @param {Board} board
 */
export function placementsOn(board) {
  const found = placements.get(board) ??
    SHAPES.flatMap(([kind, shape]) => placeShape(board, kind, shape));
  placements.set(board, found);
  return found;
}

/**
 * @param {Board} board
 * @param {Package["kind"]} kind
 * @param {string} shape
 * @returns {Placement[]}
 */
function placeShape({ holes, lines, lattice }, kind, shape) {
  const offsets = shape.split(/[ -]/).map((hole) => offset(shape.slice(0, 2), hole));
  // Diagonals are left out, because a shape that is sheared along one is hard to recognise.
  const steps = stepsOf(lattice === "diagonal" ? "square" : lattice);
  const linesByJump = new Map(lines.map((line) => [`${line[0]}-${line[2]}`, line]));
  const found = [];
  for (const [x, y] of holes.map(cellOf)) {
    for (const [ax, ay] of steps) {
      for (const [bx, by] of steps) {
        if (ax * by === ay * bx) continue;
        const ends = offsets.map(([i, j]) => holeAt([x + i * ax + j * bx, y + i * ay + j * by]));
        const jumps = ends.flatMap((hole, n) => n % 2 ? [] : [`${hole}-${ends[n + 1]}`]);
        const laid = jumps.map((jump) => linesByJump.get(jump) ?? []);
        if (laid.some((line) => !line.length)) continue;
        // The holes that change an odd number of times are those that the package clears.
        const changes = laid.flat();
        const block = holes.filter((hole) => changes.filter((each) => each === hole).length % 2);
        found.push({ kind, jumps, block, helper: ends.slice(-2).reverse() });
      }
    }
  }
  return found;
}

/**
 * Makes a plan of a line, by finding the packages that it holds.
 * @param {Position} start
 * @param {string[]} jumps
 */
export function planOf(start, jumps) {
  const { board } = start;
  /** @type {Package[]} */
  const packages = [];
  for (let index = 0; index < jumps.length; index++) {
    const found = placementsOn(board)
      .find((placed) => placed.jumps.every((jump, n) => jump === jumps[index + n]));
    if (found) {
      const { kind, block, helper, jumps: { length: count } } = found;
      packages.push({ kind, block, helper, index, count });
      index += count - 1;
    } else if (start.pegs.size - index === 2 && isCentre(board, jumps[index].split("-")[1])) {
      const { pegs } = start.along(jumps)[index];
      const block = board.holes.filter((hole) => pegs.has(hole));
      packages.push({ kind: "home", block, helper: null, index, count: 1 });
    }
  }
  return new Plan(start, jumps, packages);
}

/**
 * @param {Board} board
 * @param {string} hole
 */
const isCentre = ({ points }, hole) => points[hole].every((coordinate) => coordinate === 0);

/**
 * A plan's stretches in order, with each run of single jumps taken as one.
 * @param {Plan} plan
 * @returns {{kind: Package["kind"] | "jumps", index: number, count: number}[]}
 */
export function partsOf({ jumps, packages }) {
  /** @type {ReturnType<typeof partsOf>} */
  const parts = [];
  let index = 0;
  for (const pack of [...packages, null]) {
    const count = (pack?.index ?? jumps.length) - index;
    if (count) parts.push({ kind: "jumps", index, count });
    if (pack) parts.push(pack);
    index += count + (pack?.count ?? 0);
  }
  return parts;
}
