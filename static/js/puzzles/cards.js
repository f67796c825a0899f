// Draws puzzles as cards. A card has a picture, says how far the player has got, and links to Play.

import { Game } from "../core/game.js";
import { isScore, starsOf } from "../core/result.js";
import { perfectScore } from "../client/coach-client.js";
import { make } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { addressOf } from "../library/links.js";
import { titleOf } from "../library/titles.js";
import { miniature } from "../library/miniature.js";

/** @import { Position } from "../core/position.js" */
/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { PuzzleRecord } from "../core/record.js" */
/** @import { Context } from "../library/context.js" */

/**
 * @param {Context} state
 * @param {Puzzle} puzzle
 * @param {{title?: string, about?: string, record?: PuzzleRecord}} [shown] `about` is a line under
 *   the title. The others take the place of the puzzle's own
 */
export function card(state, puzzle, shown = {}) {
  const { saves, records, settings } = state.store;
  const { title = titleOf(state, puzzle), about, record = records.read(puzzle.id) } = shown;
  const game = saves.entry(puzzle).value;
  const reached = game?.played ? game.position : null;
  // Several shared or restored games may have the same start, so they show their current position.
  const thumbnail = pictureOf(puzzle, puzzle.origin !== puzzle ? reached : null);
  const progress = progressOf(state, puzzle, record, reached);
  const element = cardOf(addressOf(puzzle), thumbnail, title, about, progress);
  element.dataset.puzzle = puzzle.id;
  element.classList.toggle("solved", record.solved);
  element.ariaCurrent = game && puzzle.id === settings.read().puzzle ? "true" : null;
  return element;
}

/**
 * A puzzle's thumbnail. A pattern is recognised by its goal, and any other puzzle by its start.
 * @param {Puzzle} puzzle
 * @param {Position | null} [reached]
 */
export function pictureOf({ kind, start, goal }, reached) {
  const pattern = kind === "start" && goal.pegs > 1 ? goal.exactly : null;
  return miniature(reached ?? pattern ?? start, goal.holes);
}

/**
 * @param {string} href
 * @param {Element} thumbnail
 * @param {string} title
 * @param {(Node | string | undefined)[]} lines
 */
export function cardOf(href, thumbnail, title, ...lines) {
  const smalls = lines.flatMap((line) => line ? [" ", make("small", line)] : []);
  const element = make("a", thumbnail, make("b", title), ...smalls);
  return Object.assign(element, { href, className: "card" });
}

/**
 * @param {Context} state
 * @param {Puzzle} puzzle
 * @param {PuzzleRecord} record
 * @param {Position | null} reached
 */
export function progressOf(state, puzzle, record, reached) {
  if (record.solved) return starsFor(starsOf(record, state.library.parOf(puzzle)));
  const { pegs } = record;
  if (pegs && pegs === perfectScore(new Game(puzzle))) {
    return tn("perfect: {n} peg", "perfect: {n} pegs", { n: pegs });
  }
  const n = (reached ?? puzzle.start).pegs.size;
  if (reached?.legal.length || reached && !pegs) {
    return `${n} ${tn("peg left", "pegs left", { n })}`;
  }
  return pegs && isScore(pegs, puzzle.goal)
    ? tn("best: {n} peg", "best: {n} pegs", { n: pegs })
    : tn("{n} peg", "{n} pegs", { n: puzzle.start.pegs.size });
}

/** @param {boolean[]} stars */
function starsFor(stars) {
  const ariaLabel = tn("Solved, {n} star of {total}", "Solved, {n} stars of {total}", {
    n: stars.filter(Boolean).length,
    total: stars.length,
  });
  const symbols = stars.map((isEarned) => isEarned ? "★" : "☆").join("");
  return Object.assign(make("span", symbols), { className: "stars", role: "img", ariaLabel });
}

/** @param {import("../core/library.js").Listing} listing */
export const difficultyText = ({ grade }) => t("difficulty {n}", { n: grade });
