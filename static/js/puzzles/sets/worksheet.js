// Lays a set out for printing: six puzzles to a page, and then their answers on pages of their own.

import { Game, movesOf } from "../../core/game.js";
import { askForShortest, consult } from "../../client/coach-client.js";
import { cloneTemplate } from "../../board/markup.js";
import { picture } from "../../board/view.js";
import { find, make } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { outlookMessage } from "../../ui/outlook-texts.js";
import { ignoreRequestError } from "../../ui/request-errors.js";
import { aimText, askAboutStarts, goalText, unplayableText } from "../../library/aim.js";
import { linkToSet, qrCode } from "./qr-code.js";

/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { PuzzleSet } from "../../core/set-link.js" */
/** @import { Context } from "../../library/context.js" */

const PER_PAGE = 6;
/** A QR code with more modules across would be too fine to scan, in the room that a page has. */
const MOST_MODULES = 73;

const worksheet = find("#worksheet");

export const clearWorksheet = () => worksheet.replaceChildren();

/**
 * Draws the pages of puzzles at once, with no QR code and no answers.
 * @param {Context} state
 * @param {PuzzleSet} set
 */
export function drawPuzzlePages(state, { title, puzzles }) {
  const figures = puzzles.map((puzzle, index) => figureOf(puzzle, index, [taskOf(state, puzzle)]));
  worksheet.replaceChildren(
    ...inPages(figures).map((some) => {
      const page = cloneTemplate("worksheet-page");
      const [header, grid] = page.children;
      header.children[0].textContent = title;
      grid.append(...some);
      return page;
    }),
  );
}

/**
 * Draws the whole worksheet. Resolves to the reason why its pages have no QR code, or to an empty
 * text if they have one.
 * @param {Context} state
 * @param {PuzzleSet} set
 * @param {{hasAnswers: boolean, signal: AbortSignal}} options
 */
export async function drawWorksheet(state, set, { hasAnswers, signal }) {
  const [{ title, puzzles }, askedForCode] = [set, qrCode(linkToSet(set))];
  const answers = [];
  // The server limits how many searches run at once, so the coach is asked about one at a time.
  for (const [index, puzzle] of hasAnswers ? puzzles.entries() : []) {
    answers.push(figureOf(puzzle, index, await answerTo(puzzle, signal)));
  }
  await askAboutStarts(state, puzzles);
  const code = await askedForCode;
  signal.throwIfAborted();
  if (hasAnswers) state.store.answers.notePuzzles(puzzles);

  drawPuzzlePages(state, { title, puzzles });
  for (const some of inPages(answers)) {
    const page = make("section", make("h2", t("Answers: {title}", { title })), ...some);
    worksheet.append(Object.assign(page, { className: "answers" }));
  }
  if (typeof code === "string") return code;
  if (code.modules > MOST_MODULES) {
    return t("The link is too long for a code of that size. Share has a larger one.");
  }
  for (const header of worksheet.querySelectorAll("header")) {
    header.append(code.picture.cloneNode(true));
  }
  return "";
}

/** @param {HTMLElement[]} figures */
const inPages = (figures) =>
  figures.flatMap((_, n) => n % PER_PAGE ? [] : [figures.slice(n, n + PER_PAGE)]);

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @param {(Node | string)[]} caption
 */
function figureOf({ start, goal }, index, caption) {
  const marks = { target: goal.holes, coordinates: true, guides: start.board.lattice !== "square" };
  const number = make("b", `${index + 1}.`);
  return make("figure", picture(start, marks), make("figcaption", number, " ", ...caption));
}

/**
 * @param {Context} state
 * @param {Puzzle} puzzle
 */
function taskOf(state, puzzle) {
  const hasSlants = puzzle.start.board.lattice !== "square";
  // The browser's own Print command cannot wait for the coach to find the aim.
  const aim = aimText(state, new Game(puzzle)) || goalText(puzzle.goal) ||
    t("Leave as few pegs as you can.");
  return sentences(aim, hasSlants && t("Pegs jump along the lines."));
}

/**
 * The moves of the shortest win. Offline, that may be unknown, and any win will do. If no win is known,
 * the answer says what the coach knows, and gives its best.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function answerTo(puzzle, signal) {
  const game = new Game(puzzle);
  if (game.isOver) return [unplayableText(game)];
  const shortest = await askForShortest(game, signal).catch(ignoreRequestError);
  if (shortest?.jumps) return [listOf(shortest.jumps)];
  const advice = await consult("solution", game, signal);
  if (game.goal.isInReach(advice)) return [listOf(advice.plan.jumps)];
  const { text } = outlookMessage(game, advice);
  return game.goal.exactly ? [text] : [text, listOf(advice.plan.jumps)];
}

/** @param {string[]} jumps */
const listOf = (jumps) => make("ol", ...movesOf(jumps).map(({ name }) => make("li", name)));
