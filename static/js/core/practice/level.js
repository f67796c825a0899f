// The player's level in fresh endings. A miss takes away three times what a success adds, so the
// level settles where three endings in four are solved. This is the weighted up-down method of
// Kaernbach (1991).

/**
 * The fraction of `level` is the player's progress toward the next one. `misses` counts the endings
 * that have ever been missed.
 * @typedef {{level: number, misses: number}} Standing
 */

export const FIRST_LEVEL = 1;
export const TOP_LEVEL = 20;

/**
 * What a success adds, by the number of misses so far. The first steps are large, so that a strong
 * player soon leaves the easy endings behind.
 */
const GAINS = [1.5, 0.75, 0.5, 0.5, 0.375, 0.375, 0.25];
const GAINS_PER_MISS = 3;

/**
 * @param {Standing} standing
 * @param {boolean} isSolved
 * @returns {Standing}
 */
export function standingAfter({ level, misses }, isSolved) {
  if (!isSolved) misses++;
  const gain = GAINS[Math.min(misses, GAINS.length - 1)];
  level += isSolved ? gain : -GAINS_PER_MISS * gain;
  return { level: Math.max(FIRST_LEVEL, Math.min(level, TOP_LEVEL)), misses };
}
