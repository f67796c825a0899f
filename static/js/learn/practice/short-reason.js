// Looks for a short reason why a jump has lost an exercise. The server's coach explains only why a
// win is gone, and only online, but an exercise's aim may be two pegs or more.

import { finalPositions } from "../../client/offline-solver/final-positions.js";

/** @import { Goal } from "../../core/goal.js" */
/** @import { Position } from "../../core/position.js" */

/** The page waits for this search, so it stops after this many positions and gives no reason. */
const BUDGET = 100_000;

/**
 * Finds one or two holes that explain a losing jump. Before the jump, every line that met the goal
 * left them empty. After it, no line does. Returns null if there are no such holes.
 * @param {Position} before
 * @param {Position} after
 * @param {Goal} goal
 */
export function strandedHoles(before, after, goal) {
  const earlier = finalPositions(before, goal.pegs, BUDGET);
  const later = earlier && finalPositions(after, goal.pegs, BUDGET);
  if (!earlier || !later) return null;
  const best = earlier.filter(({ pegs }) => pegs.length === goal.pegs);
  const kept = new Set(goal.exactly ? goal.holes : best.flatMap(({ pegs }) => pegs));
  // Holes that hold a peg now come first, because the player can see the peg that is stranded.
  const cleared = [...after.board.holes.filter((hole) => after.has(hole)), ...after.empty]
    .filter((hole) => !kept.has(hole));
  const pairs = cleared.flatMap((hole, n) => cleared.slice(n + 1).map((other) => [hole, other]));
  return [...cleared.map((hole) => [hole]), ...pairs]
    .find((holes) => later.every(({ pegs }) => holes.some((hole) => pegs.includes(hole)))) ?? null;
}
