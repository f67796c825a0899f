// Makes fresh endings. Each is a position from a whole game that is played here from its start,
// so it is one that a player could really meet.

import { cellOf } from "../../core/board.js";
import { ONE_PEG } from "../../core/goal.js";
import { writeLink } from "../../core/link.js";
import { Position } from "../../core/position.js";
import { pickFrom } from "../../core/random.js";
import { imagesOfPuzzle } from "../../core/variants.js";
import { finalPositions } from "../../client/offline-solver/final-positions.js";
import { search } from "../../client/offline-solver/search.js";
import { tidyPlayer } from "../../client/offline-solver/tidy-player.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Random } from "../../core/random.js" */
/** @typedef {{opening: string[], start: Position}} Reached a position, and the jumps to it */

/** With this many pegs every line can be followed quickly, and the top level is still hard. */
const MOST_PEGS = 14;
/** The triangle starts with only 14 pegs. Its endings come after at least this many jumps. */
const FEWEST_PLAYED = 2;
/** How far an ending's difficulty may be from that of its level. */
const TOLERANCE = 0.75;
/** After this many endings that the round has had already, the next level is tried. */
const TRIES_PER_LEVEL = 3;

/**
 * A difficulty of d means that random jumps win once in 2 ** d games.
 * @param {number} level
 */
const difficultyFor = (level) => 1.25 + 0.75 * level;

/** @param {Position} position */
function difficultyOf(position) {
  const wins = finalPositions(position, 1, Infinity)?.filter(({ pegs }) => pegs.length === 1) ?? [];
  return -Math.log2(wins.reduce((sum, { chance }) => sum + chance, 0));
}

/**
 * An ending that can be won, and in which at least one of the first jumps loses.
 * @param {Board} board
 * @param {number} level one that the board has endings for
 * @param {Random} random
 * @returns {Reached & {solution: string[]}}
 */
export function freshEnding(board, level, random) {
  const wanted = difficultyFor(level);
  for (;;) {
    let { opening, start, difficulty } = winnableGame(board, random);
    // A position gets easier with each jump that keeps the win, so the game goes on until it is
    // easy enough.
    while (difficulty > wanted + TOLERANCE) {
      const jump = pickFrom(solve(start).keeping, random);
      [opening, start] = [[...opening, jump], start.after(jump)];
      difficulty = difficultyOf(start);
    }
    if (difficulty < wanted - TOLERANCE) continue;
    const { keeping, solution } = solve(start);
    if (keeping.length < start.legal.length) return { opening, start, solution };
  }
}

/**
 * @param {Board} board
 * @param {number} level
 * @param {Random} random
 * @param {string[]} seen the patterns that it must not have
 */
export function linkToFreshEnding(board, level, random, seen) {
  for (let tries = 0;; tries++) {
    // The first level has only two common patterns, so it has to borrow from the next ones.
    const borrowed = level + Math.floor(tries / TRIES_PER_LEVEL);
    const { start, solution } = freshEnding(board, borrowed, random);
    if (!seen.includes(patternOf(start))) return writeLink({ start, goal: ONE_PEG }, solution);
  }
}

/**
 * A text that is the same for two positions if one is the other turned, mirrored or shifted.
 * @param {Position} start
 */
export function patternOf(start) {
  const { holes, lattice } = start.board;
  const images = imagesOfPuzzle({ start, goal: ONE_PEG }).map(({ puzzle }) => {
    const cells = holes.filter((hole) => puzzle.start.has(hole)).map(cellOf);
    return `${lattice}:${cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]])}`;
  });
  return images.sort()[0];
}

/**
 * A win from a position, and all the jumps that keep the win.
 * @param {Position} position
 */
function solve(position) {
  const found = search(position, position.legal, ONE_PEG, {});
  const keeping = position.legal.filter((_, n) => found?.fewest[n] === 1);
  return { keeping, solution: found?.line ?? [] };
}

/**
 * Plays game after game as a tidy player would, until one can still be won with MOST_PEGS left.
 * On the English board, that is the classic game, and about one in fifty can.
 * @param {Board} board
 * @param {Random} random
 * @returns {Reached & {difficulty: number}}
 */
function winnableGame(board, random) {
  const play = tidyPlayer(board, random);
  const holes = board.holes.filter((hole) => !board.lost_starts.includes(hole));
  for (;;) {
    const count = Math.max(board.start.length - MOST_PEGS, FEWEST_PLAYED);
    const pegs = board.id === "english"
      ? board.start
      : Position.without(board, pickFrom(holes, random)).pegs;
    const { jumps: opening, reached: start } = play([...pegs], count);
    const difficulty = difficultyOf(start);
    if (difficulty < Infinity) return { opening, start, difficulty };
  }
}
