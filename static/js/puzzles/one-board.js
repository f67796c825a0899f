// The view of one board, where the player taps a start and perhaps a finish.
// Its address holds all three, as in "#board/triangle/b3/c5".

import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";
import { bindPresses } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { nameOfBoard } from "../ui/boards.js";
import { find, findAs, setText } from "../ui/dom.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { setHash } from "../ui/places.js";
import { onRequestError } from "../ui/request-errors.js";
import { addressOf } from "../library/links.js";
import { solvedOf } from "../library/next.js";
import { progressOf } from "./cards.js";
import {
  askForFinishes,
  canBeWonFrom,
  knownFinishes,
  problemsFrom,
  problemsOn,
  puzzleFrom,
} from "./starts.js";

/** @import { Board } from "../core/board.js" */
/** @import { Context } from "../library/context.js" */
/**
 * What the player has chosen. `finishes` is undefined while the coach is working them out.
 * @typedef {{board: Board, start: string, finish?: string, finishes?: import("./starts.js").Finishes}}
 *   Choice
 */
/**
 * How a hole is shown. `badge` is written on it, and `note` is what a screen reader says in its place.
 * @typedef {{badge?: string, note?: string, isRuledOut?: boolean}} Look
 */

const [grid, status] = [new BoardView(find("#start-board")), find("#start-status")];
const [startTool, finishTool] = ["start", "finish"].map((value) =>
  findAs(`[name=choosing][value=${value}]`, HTMLInputElement)
);

/** @type {Choice} */
let choice;

/** @type {import("./views.js").View} */
export const boardView = {
  draw(state, id, start = "", finish = "") {
    const board = state.store.boards.get(id) ?? Puzzle.classic(state.store.boards).start.board;
    const hasStart = board.holes.includes(start);
    setText(find('[data-view="board"] h1'), nameOfBoard(board));
    (hasStart && canBeWonFrom(board, start) ? finishTool : startTool).checked = true;
    choose(state, {
      board,
      start: hasStart ? start : Position.usual(board).empty[0],
      finish: hasStart && board.holes.includes(finish) ? finish : undefined,
    });
  },
  bind(state) {
    bindPresses(find("#start-board"), (hole) => press(state, hole));
    find("#start-panel .choices").addEventListener("change", () => drawChoice(state));
  },
};

/**
 * @param {Context} state
 * @param {string} hole
 */
function press(state, hole) {
  const { board, start, finish, finishes } = choice;
  if (startTool.checked) {
    finishTool.checked = canBeWonFrom(board, hole);
    startTool.checked = !finishTool.checked;
    choose(state, { board, start: hole });
  } else if (finishes && !finishes.has(hole)) {
    return status.textContent = sentences(
      t("From {start}, the last peg cannot end on {hole}.", { start, hole }),
      t("Press Start to choose another."),
    );
  } else {
    choice.finish = hole === finish ? undefined : hole;
    drawChoice(state);
  }
  setHash(["#board", board.id, choice.start, choice.finish].filter(Boolean).join("/"));
}

/**
 * @param {Context} state
 * @param {Choice} chosen
 */
function choose(state, chosen) {
  const { board, start } = choice = chosen;
  chosen.finishes = knownFinishes(state, board, start);
  drawChoice(state);
  if (chosen.finishes) return;
  askForFinishes(board, start).then(
    (finishes) => {
      chosen.finishes = finishes;
      if (choice === chosen) drawChoice(state);
    },
    onRequestError((why) => choice === chosen && finishTool.checked && setText(status, why)),
  );
}

/** @param {Context} state */
function drawChoice(state) {
  const { board, start, finish, finishes } = choice;
  const puzzle = puzzleFrom(board, start, finish);
  const lookOf = startTool.checked ? startLook : finishLook;
  const looks = Object.fromEntries(board.holes.map((hole) => [hole, lookOf(state, hole)]));
  grid.show({
    position: puzzle.start,
    marks: {
      "target": puzzle.goal.holes,
      "movable": finishTool.checked ? [...finishes?.keys() ?? []] : [],
      "ending": finishTool.checked && finishes?.has(start) && finish !== start ? [start] : [],
      "ruled-out": board.holes.filter((hole) => looks[hole].isRuledOut),
      "badges": Object.fromEntries(board.holes.map((hole) => [hole, looks[hole].badge])),
    },
    describe: (hole) =>
      [hole, hole === start && t("start"), hole === finish && t("goal"), looks[hole].note]
        .filter(Boolean).join(", "),
  });
  setText(find("#chosen-start"), t("Start: {hole}", { hole: start }));
  const finishName = finish ?? t("any hole");
  setText(find("#chosen-finish"), t("Finish: {hole}", { hole: finishName }));
  setText(status, statusText());
  drawPlayButton(state, puzzle);
  const problems = problemsOn(state, board);
  find("#problems-solved").hidden = !problems.length;
  setText(
    find("#problems-solved"),
    t("Solved with a chosen finish: {n} of {total}", solvedOf(state, problems)),
  );
}

/**
 * A start shows how many of its classic problems are solved, once one is.
 * @param {Context} state
 * @param {string} hole
 * @returns {Look}
 */
function startLook(state, hole) {
  const { board } = choice;
  if (!canBeWonFrom(board, hole)) return { badge: "✕", note: t("cannot be won"), isRuledOut: true };
  const { n, total } = solvedOf(state, [...new Set(problemsFrom(state, board, hole).values())]);
  if (n) return { badge: `${n}/${total}`, note: t("Solved: {n} of {total}", { n, total }) };
  return state.store.records.read(puzzleFrom(board, hole).id).solved ? solvedLook() : {};
}

/**
 * @param {Context} state
 * @param {string} hole
 * @returns {Look}
 */
function finishLook(state, hole) {
  const [{ board, start, finishes }, { records }] = [choice, state.store];
  if (!finishes) return {};
  if (!finishes.has(hole)) return { note: t("cannot be the finish"), isRuledOut: true };
  const isSolved = problemsFrom(state, board, start).get(hole)?.isSolvedIn(records) ??
    records.read(puzzleFrom(board, start, hole).id).solved;
  if (isSolved) return solvedLook();
  return finishes.get(hole)
    ? { note: t("can be the finish") }
    : { badge: "?", note: t("result unknown") };
}

const solvedLook = () => ({ badge: "✓", note: t("Solved") });

function statusText() {
  const { board, start, finish, finishes } = choice;
  if (!canBeWonFrom(board, start)) {
    return sentences(t("This start cannot be won."), t("Choose a hole without a cross."));
  }
  if (startTool.checked) return t("Choose the hole that is empty at the start.");
  if (!finishes) return t("The coach is thinking…");
  if (!finish) {
    return t("If you like, choose where the last peg must end. Grey holes cannot work.");
  }
  if (!finishes.has(finish)) {
    return t("From {start}, the last peg cannot end on {hole}.", { start, hole: finish });
  }
  return finishes.get(finish)
    ? t("The last peg must end on {hole}. Press it again to finish anywhere.", { hole: finish })
    : t("No way to the goal was found, but none is ruled out.");
}

/**
 * @param {Context} state
 * @param {Puzzle} puzzle
 */
function drawPlayButton(state, puzzle) {
  const { saves, records } = state.store;
  const [game, par] = [saves.entry(puzzle).value, state.library.parOf(puzzle)];
  const reached = game?.played && !game.isOver ? game.position : null;
  findAs("#start-play", HTMLAnchorElement).href = addressOf(puzzle);
  find("#start-play").classList.toggle("accent", canBeWonFrom(choice.board, choice.start));
  setText(find("#start-play span"), reached ? t("Go on") : t("Play"));
  find("#start-play small").replaceChildren(
    progressOf(state, puzzle, reached ? { solved: false } : records.read(puzzle.id), reached),
    ...par ? [" · ", tn("par: {n} move", "par: {n} moves", { n: par })] : [],
  );
}
