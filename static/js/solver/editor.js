// The editor, where the player sets up a puzzle. They choose one empty hole or put pegs anywhere, and
// may also choose a goal, or change the board's shape.

import { isDrawn } from "../core/board.js";
import { Game } from "../core/game.js";
import { orNull } from "../core/or-null.js";
import { planOf } from "../core/shapes.js";
import { notePlan } from "../client/given-plans.js";
import { LatestRequest } from "../client/server-client.js";
import { bindPresses } from "../board/input.js";
import { boards } from "../ui/boards.js";
import { find, findAs, setChildren } from "../ui/dom.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { goTo } from "../ui/places.js";
import { onRequestError } from "../ui/request-errors.js";
import { addToSet } from "../library/add-to-set.js";
import { unplayableText } from "../library/aim.js";
import { addressOf } from "../library/links.js";
import { gameInPlay, noteAnswer } from "./answers.js";
import { boardChoice, chosenStart, drawBoardChoice } from "./board-choice.js";
import { Draft } from "./draft.js";
import { drawDraft, drawSketch } from "./editor-board.js";
import { finishChoice, showFinishes } from "./finish-choice.js";
import { showPaste } from "./paste.js";
import { canItBeWon, nextJump, questionText, whyNot } from "./questions.js";
import { Sketch } from "./sketch.js";
import { sizesFor, surprise } from "./surprise.js";
import {
  canUndo,
  forgetDraft,
  fromStored,
  noteForUndo,
  rememberDraft,
  toStored,
  undoChange,
  unplayedDrafts,
} from "./unplayed-drafts.js";

/** @import { Lattice } from "../core/board.js" */
/** @import { Answer, Question } from "./questions.js" */
/** @import { Context } from "../library/context.js" */

const status = find("#editor-status");
const [latticeChoice, sizeChoice] = ["#lattice", "#surprise-size"].map((id) =>
  findAs(id, HTMLSelectElement)
);
const question = new LatestRequest();
const showError = onRequestError((why) => status.textContent = why);

/** @type {Draft} */
let draft;
/**
 * The questions that the coach's two buttons will ask. The first gives no jump away.
 * @type {{verdict: Question, advice: Question}}
 */
let nextQuestions;
/**
 * The keys of the positions for which the coach has shown a jump or a solution.
 * @type {Set<string>}
 */
const hintedPositions = new Set();
/**
 * The draft on its canvas, while the tool is Shape.
 * @type {Sketch | null}
 */
let sketch = null;
/** The size of surprise that the player chose last. A small board may have to offer less. */
let wantedSize = 10;

/**
 * @param {string} name
 * @param {string} value
 */
const radio = (name, value) => findAs(`[name="${name}"][value="${value}"]`, HTMLInputElement);

const isMarkingGoal = () => radio("tool", "goal").checked;
const isShaping = () => radio("tool", "shape").checked;

/** @type {Context} */
let state;

/**
 * A copied board has no goal until one is chosen, so the open game's goal does not come along.
 * @param {Context} pageState
 */
export function startEditor(pageState) {
  state = pageState;
  const { isWon, start, position } = gameInPlay(state.store);
  const first = orNull(() => fromStored(history.state.draft)) ?? unplayedDrafts().at(-1) ??
    new Draft("free", isWon ? start : position);
  radio("tool", first.way).checked = true;
  show(first);
}

function draftOfOpenGame() {
  const { position, goal } = gameInPlay(state.store);
  return new Draft("free", position, goal);
}

/** @param {Draft} changed */
function change(changed) {
  noteForUndo(draft);
  rememberDraft(changed);
  show(changed);
}

function undo() {
  const before = undoChange();
  if (!before) return;
  sketch = null;
  show(before);
}

/**
 * @param {Draft} next
 * @param {Answer} [answer]
 */
function show(next, answer) {
  draft = next;
  question.renew();
  // Back then returns to this draft, even if it has been played or the tab can store nothing.
  orNull(() => history.replaceState({ ...history.state, draft: toStored(draft) }, ""));
  const { start, goal, way, board } = draft;
  sketch = isShaping() ? sketch ?? Sketch.of(draft) : null;
  if (sketch) drawSketch(sketch, draft);
  else drawDraft(draft, answer?.marks);
  drawBoardChoice(state, board);
  latticeChoice.value = board.lattice;
  drawSizes();

  const isPlacingPegs = !isMarkingGoal() && !sketch;
  if (isPlacingPegs) radio("tool", way).checked = true;
  const isChoosingStart = isPlacingPegs && way === "start";
  find("#editor-finish").hidden = !isChoosingStart;
  latticeChoice.hidden = !sketch;
  find("#editor-fills").hidden = isChoosingStart || Boolean(sketch);
  for (const id of ["clear", "fill", "mine", "paste"]) {
    find(`#editor-${id}`).hidden = isMarkingGoal();
  }
  find("#editor-no-goal").hidden = !isMarkingGoal();
  find("#editor-undo").ariaDisabled = String(!canUndo());
  status.textContent = answer?.text ?? summary();
  const isLost = answer ? answer.next === "why" : !goal.exactly && start.isLostStart;
  nextQuestions = {
    verdict: isLost ? "why" : "win",
    advice: answer && hintedPositions.has(start.key) ? "solution" : "jump",
  };
  find("#editor-ask").textContent = questionText(nextQuestions.verdict);
  find("#editor-advise").textContent = questionText(nextQuestions.advice);
  if (isChoosingStart) showFinishes(draft).catch(showError);
}

function summary() {
  const { start, goal, puzzle, board } = draft;
  const noLineText = !board.lines.length &&
    t("No three holes are in a row, so no peg could ever jump. Add holes under Shape.");
  if (sketch) {
    return sentences(
      tn("{n} hole.", "{n} holes.", { n: board.holes.length }),
      noLineText || t("Press a cross to add a hole, or a hole to remove it."),
    );
  }
  if (isMarkingGoal() && !goal.exactly) {
    return t("Mark the holes that must hold a peg at the end. With none, one peg anywhere wins.");
  }
  const game = new Game(puzzle);
  const warning = game.status === "playing" && unplayableText(game);
  const n = start.pegs.size;
  const pegs = tn("Start: {n} peg.", "Start: {n} pegs.", { n });
  const aim = tn("Goal: the last peg on {hole}.", "Goal: {n} pegs, on the marked holes.", {
    n: goal.pegs,
    hole: goal.holes[0] ?? "",
  });
  const how = draft.way === "free" && !isMarkingGoal() &&
    t("Press a hole to put a peg in, or to take it out.");
  return noLineText || warning || sentences(how, pegs, goal.exactly && aim);
}

function drawSizes() {
  const sizes = sizesFor(draft.board);
  setChildren(sizeChoice, sizes, (n) => new Option(tn("{n} peg", "{n} pegs", { n }), String(n)));
  sizeChoice.value = String(sizes.findLast((size) => size <= wantedSize) ?? sizes[0]);
}

/** @param {string} pressed */
function press(pressed) {
  if (sketch) reshape(sketch.withPressed(pressed));
  else if (!isMarkingGoal()) change(draft.withHolePressed(pressed));
  else change(draft.withGoal((hole) => draft.goal.holes.includes(hole) !== (hole === pressed)));
}

/** @param {Sketch} next */
function reshape(next) {
  const { fault } = next;
  if (fault) {
    const texts = {
      "empty": t("A board needs at least one hole."),
      "too many": t("A board can have at most 64 holes. Remove one first."),
      "too wide": t(
        "A board can have at most 9 columns, and here they run on a slant. Remove holes from the opposite corner first.",
      ),
    };
    status.textContent = texts[fault];
    return;
  }
  // Each press makes another board, and only the latest is worth keeping.
  const before = draft;
  sketch = next;
  change(next.draft(draft.way, boards));
  if (isDrawn(before.board) && before.key !== draft.key) forgetDraft(before);
  drawBoardChoice(state, draft.board);
}

/** Switches to the draft for the board and the tool that the player has just chosen. */
function switchDraft() {
  const keepsWay = isMarkingGoal() || isShaping();
  const way = keepsWay ? draft.way : radio("tool", "free").checked ? "free" : "start";
  const converted = draft.convertedTo(way, chosenStart());
  sketch = null;
  show(unplayedDrafts().find(({ key }) => key === converted.key) ?? converted);
}

/** The puzzle's own solution is given to the coach, so its hints are sure to find a win. */
function makeSurprise() {
  if (!draft.board.lines.length) {
    return status.textContent = t(
      "No three holes are in a row, so no peg could ever jump. Add holes under Shape.",
    );
  }
  const size = Number(sizeChoice.value);
  const { start, solution } = surprise(draft.start, size, Math.random);
  radio("tool", "free").checked = true;
  change(new Draft("free", start));
  notePlan(draft.puzzle, planOf(start, solution));
  const n = start.pegs.size;
  status.textContent = sentences(
    n < size && t("No puzzle of that size was found on this board."),
    tn(
      "Here is a new puzzle of {n} peg. It can be won.",
      "Here is a new puzzle of {n} pegs. It can be won.",
      { n },
    ),
  );
}

function isPlayable() {
  if (!draft.board.lines.length) {
    status.textContent = t(
      "No three holes are in a row, so no peg could ever jump. Add holes under Shape.",
    );
    return false;
  }
  const enough = draft.goal.jumpsFrom(draft.start) > 0;
  if (!enough) {
    status.textContent = draft.goal.pegs > 1
      ? t("The start needs more pegs than the goal.")
      : t("Put at least two pegs on the board.");
  }
  return enough;
}

/** @param {Question} nextQuestion */
async function askCoach(nextQuestion) {
  if (!isPlayable()) return;
  // The coach's answer names holes. The Shape tool shows no names, so the editor leaves that tool.
  if (sketch) radio("tool", draft.way).checked = true;
  const game = new Game(draft.puzzle);
  if (game.isOver) return show(draft, { text: t("No peg can jump in this position.") });
  if (nextQuestion === "solution") return goTo(addressOf(draft.puzzle, { solver: "solution" }));
  status.textContent = t("The coach is thinking…");
  const askQuestion = { win: canItBeWon, jump: nextJump, why: whyNot }[nextQuestion];
  const answer = await askQuestion(game, question.renew());
  noteAnswer(state.store, draft.puzzle, Boolean(answer.marks?.hint));
  if (answer.marks?.hint) hintedPositions.add(draft.start.key);
  show(draft, answer);
}

function playFromHere() {
  if (!isPlayable()) return;
  const { puzzle, start } = draft;
  forgetDraft(draft); // the puzzle has a save of its own from now on
  if (hintedPositions.has(start.key)) state.store.answers.notePuzzles([puzzle]);
  goTo(addressOf(puzzle, { solver: "play" }));
}

function pasteIntoDraft() {
  showPaste(gameInPlay(state.store), ({ start, goal }) => {
    sketch = null;
    change(new Draft("free", start, goal));
  });
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "clear": () => change(draft.withPegs(() => false)),
  "fill": () => change(draft.withPegs(() => true)),
  "undo": undo,
  "mine": () => {
    noteForUndo(draft);
    forgetDraft(draftOfOpenGame());
    show(draftOfOpenGame());
  },
  "no-goal": () => change(draft.withGoal(() => false)),
  "ask": () => askCoach(nextQuestions.verdict).catch(showError),
  "advise": () => askCoach(nextQuestions.advice).catch(showError),
  "paste": pasteIntoDraft,
  "surprise": makeSurprise,
  "set": () => isPlayable() && addToSet(state, draft.puzzle, (text) => status.textContent = text),
  "play": playFromHere,
};

for (const [id, act] of Object.entries(BUTTONS)) {
  find(`#editor-${id}`).addEventListener("click", act);
}
for (const choices of [boardChoice, find("#editor .choices")]) {
  choices.addEventListener("change", switchDraft);
}
finishChoice.addEventListener("change", () => {
  change(draft.withGoal((hole) => finishChoice.value.split(" ").includes(hole)));
});
latticeChoice.addEventListener("change", () => {
  reshape(Sketch.of(draft, /** @type {Lattice} */ (latticeChoice.value)));
});
sizeChoice.addEventListener("change", () => wantedSize = Number(sizeChoice.value));
addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
  if (document.querySelector("dialog[open]")) return;
  if (key.toLowerCase() === "z" && (ctrlKey || metaKey) && !shiftKey) undo();
});
bindPresses(find("#editor-board"), press);
