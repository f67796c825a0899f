// Lays a set out for printing: six puzzles to a page, and then their answers on pages of their own.

import { Game, movesOf } from "../../core/game.js";
import { consult } from "../../client/coach-client.js";
import { cloneTemplate } from "../../board/markup.js";
import { picture } from "../../board/view.js";
import { find, make } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { outlookMessage } from "../../ui/outlook-texts.js";
import { aimText, unplayableText } from "../../library/aim.js";
import { qrCode } from "./qr-code.js";

/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { GameState } from "../../game/state.js" */

const PER_PAGE = 6;
/** A QR code with more modules across would be too fine to scan, in the room that a page has. */
const MOST_MODULES = 73;

const worksheet = find("#worksheet");

export const clearWorksheet = () => worksheet.replaceChildren();

/**
 * Resolves to the reason why the pages have no QR code, or to an empty text if they have one.
 * @param {GameState} state
 * @param {import("../../core/set-link.js").PuzzleSet} set
 * @param {string} link
 * @param {AbortSignal} signal
 */
export async function drawWorksheet(state, { title, puzzles }, link, signal) {
  const askedForCode = qrCode(link);
  const answers = [];
  // The server limits how many searches run at once, so the coach is asked about one at a time.
  for (const [index, puzzle] of puzzles.entries()) {
    answers.push(figureOf(puzzle, index, await answerTo(puzzle, signal)));
  }
  const code = await askedForCode;
  const fits = typeof code !== "string" && code.modules <= MOST_MODULES;
  signal.throwIfAborted();
  state.store.answers.notePuzzles(puzzles);

  const figures = puzzles.map((puzzle, index) => figureOf(puzzle, index, [taskOf(state, puzzle)]));
  const pages = inPages(figures).map((some) => {
    const page = cloneTemplate("worksheet-page");
    const [header, grid] = page.children;
    header.children[0].textContent = title;
    if (fits) header.append(code.picture.cloneNode(true));
    grid.append(...some);
    return page;
  });
  const answerPages = inPages(answers).map((some) =>
    Object.assign(make("section", make("h2", t("Answers: {title}", { title })), ...some), {
      className: "answers",
    })
  );
  worksheet.replaceChildren(...pages, ...answerPages);
  if (typeof code === "string") return code;
  return fits ? "" : t("The link is too long for a code of that size. Share has a larger one.");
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
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
function taskOf(state, puzzle) {
  const hasSlants = puzzle.start.board.lattice !== "square";
  return sentences(aimText(state, new Game(puzzle)), hasSlants && t("Pegs jump along the lines."));
}

/**
 * The moves of a win. If none is known, the answer says what the coach knows, and gives its best.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function answerTo(puzzle, signal) {
  const game = new Game(puzzle);
  if (game.isOver) return [unplayableText(game)];
  const advice = await consult("solution", game, signal);
  const moves = movesOf(advice.plan.jumps).map(({ name }) => make("li", name));
  if (game.goal.isInReach(advice)) return [make("ol", ...moves)];
  const { text } = outlookMessage(game, advice);
  return game.goal.exactly ? [text] : [text, make("ol", ...moves)];
}
