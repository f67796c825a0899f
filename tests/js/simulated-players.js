// Simulated players for the fresh endings of Practice. They use none of the game's own search.

import { FIRST_LEVEL, standingAfter } from "../../static/js/core/practice/level.js";

/** Even a player who has seen the win plays another jump this often. */
const CARELESSNESS = 0.01;

/**
 * Plays an ending, and returns whether it was won. Before each jump the player tries out lines in
 * random order, for as many as `sight` jumps in all, and follows the longest line found so far.
 */
export function wins({ board, pegs }, sight, random) {
  const lines = board.lines.map((line) => line.map((hole) => board.holes.indexOf(hole)));
  const full = board.holes.map((hole) => pegs.has(hole));
  const flip = (line) => line.forEach((hole) => full[hole] = !full[hole]);
  const shuffledJumps = () =>
    lines.filter(([from, over, to]) => full[from] && full[over] && !full[to])
      .map((line) => [random(), line]).sort((a, b) => a[0] - b[0]).map(([, line]) => line);

  let [left, longest, effort] = [pegs.size, [], 0];
  function think(line, seen) {
    if (line.length > longest.length) longest = line;
    for (const jump of shuffledJumps()) {
      if (effort <= 0 || longest.length === left - 1) return;
      flip(jump);
      const key = full.reduce((sum, peg) => 2 * sum + peg, 0);
      if (!seen.has(key)) {
        effort--;
        think([...line, jump], seen.add(key));
      }
      flip(jump);
    }
  }

  for (;; left--) {
    effort = sight;
    think([], new Set());
    if (!longest.length) return left === 1;
    const isCareless = random() < CARELESSNESS;
    flip(isCareless ? shuffledJumps()[0] : longest[0]);
    longest = isCareless ? [] : longest.slice(1);
  }
}

/** The level at which each of a new player's endings was asked, and whether it was solved. */
export function career(sight, length, endingAt, random) {
  let standing = { level: FIRST_LEVEL, misses: 0 };
  return Array.from({ length }, () => {
    const { level } = standing;
    const isSolved = wins(endingAt(Math.floor(level)), sight, random);
    standing = standingAfter(standing, isSolved);
    return { level, isSolved };
  });
}
