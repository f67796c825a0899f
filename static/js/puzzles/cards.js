// Draws puzzles as cards, one page at a time. A card has a picture, and says how far the player has
// got.

import { localDayAt } from "../core/dates.js";
import { Game } from "../core/game.js";
import { isScore, perfectScoreOf, starsOf } from "../core/result.js";
import { perfectScore } from "../client/coach-client.js";
import { cloneTemplate } from "../board/markup.js";
import { closeDialog } from "../ui/dialogs.js";
import { make } from "../ui/dom.js";
import { dayText, t, tn } from "../ui/i18n.js";
import { parOf, titleOf } from "../library/titles.js";
import { openOrReplay } from "../game/open-link.js";
import { miniature } from "./miniature.js";

/** @import { Position } from "../core/position.js" */
/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { PuzzleRecord } from "../core/record.js" */
/** @import { GameState } from "../game/state.js" */

/**
 * @param {GameState} state
 * @param {Puzzle} puzzle
 * @param {PuzzleRecord} record
 * @param {string} [about]
 * @param {(puzzle: Puzzle) => unknown} [openPuzzle]
 */
export function card(
  state,
  puzzle,
  record,
  about,
  openPuzzle = (chosen) => openOrReplay(state, chosen),
) {
  const game = state.store.saves.entry(puzzle).read().value;
  const reached = game?.played ? game.position : null;
  // Several shared or restored games may have the same start, so they show their current position.
  const thumbnail = pictureOf(puzzle, puzzle.origin !== puzzle ? reached : null);
  const element = cardOf(
    thumbnail,
    titleOf(state, puzzle),
    about,
    progressOf(state, puzzle, record, reached),
  );
  element.dataset.puzzle = puzzle.id;
  element.classList.toggle("solved", record.solved);
  element.ariaCurrent = puzzle.id === state.ownGame.puzzle.id ? "true" : null;
  element.addEventListener("click", () => {
    closeDialog();
    openPuzzle(puzzle);
  });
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
 * @param {Element} thumbnail
 * @param {string} title
 * @param {(Node | string | undefined)[]} lines
 */
export function cardOf(thumbnail, title, ...lines) {
  const smalls = lines.flatMap((line) => line ? [" ", make("small", line)] : []);
  return Object.assign(make("button", thumbnail, make("b", title), ...smalls), {
    className: "card",
  });
}

/**
 * @param {GameState} state
 * @param {Puzzle} puzzle
 * @param {PuzzleRecord} record
 * @param {Position | null} reached
 */
function progressOf(state, puzzle, record, reached) {
  if (record.solved) return starsFor(starsOf(record, parOf(state, puzzle)));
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

/**
 * In a set, a start that cannot be won counts as solved once it has its perfect score.
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
export function isSolvedInSet(state, puzzle) {
  const { solved, pegs } = state.store.records.read(puzzle.id);
  return solved || pegs !== undefined && pegs === perfectScore(new Game(puzzle));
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

/**
 * Shows a list with buttons to turn its pages. Only one page is drawn, however many items there
 * are.
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T) => HTMLElement[]} draw
 * @param {{size: number, at?: number}} pages the page's size, and the index of an item to show
 *   first
 */
export function showPages(list, items, draw, { size, at = 0 }) {
  const pager = cloneTemplate("pager");
  const [before, label, after] = /** @type {HTMLElement[]} */ ([...pager.children]);
  let first = 0;

  /** @param {number} index */
  function turnTo(index) {
    first = size * Math.floor(Math.max(0, Math.min(index, items.length - 1)) / size);
    const last = Math.min(first + size, items.length);
    list.replaceChildren(...items.slice(first, last).flatMap(draw));
    label.textContent = t("{first} to {last} of {total}", {
      first: first + 1,
      last,
      total: items.length,
    });
    before.ariaDisabled = String(first === 0);
    after.ariaDisabled = String(last === items.length);
    list.dataset.first = String(first);
  }

  for (const [control, by] of /** @type {const} */ ([[before, -size], [after, size]])) {
    control.addEventListener("click", () => {
      if (control.ariaDisabled === "true") return;
      turnTo(first + by);
      // A pager may stick to the top while its list is scrolled, and a page is read from its start.
      list.firstElementChild?.scrollIntoView({ block: "nearest" });
    });
  }
  list.parentElement?.querySelector(".pager")?.remove();
  if (items.length > size) list.before(pager);
  turnTo(at);
}

/**
 * A save's card, as a list that is empty if the save cannot be read. The card describes the saved
 * game, so it has that game's date, and it shows the record only if that game is won or perfect.
 * @param {GameState} state
 * @param {string} id
 */
export function savedCard(state, id) {
  const game = state.store.saves.entry(id).read().value;
  if (!game) return [];
  const day = game.time ? localDayAt(game.time) : undefined;
  const year = day?.slice(0, 4) === state.day.today.slice(0, 4) ? undefined : "numeric";
  const date = day && dayText(day, { day: "numeric", month: "short", year });
  const isSuccess = game.isWon || game.position.pegs.size === perfectScoreOf(game, undefined);
  return [
    card(state, game.puzzle, isSuccess ? state.store.records.read(id) : { solved: false }, date),
  ];
}
