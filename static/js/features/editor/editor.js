// The editor's dialog, where the player sets up a puzzle. They choose one empty hole or put pegs
// anywhere, and may also choose a goal.

import { bindPresses } from "../../board/input.js";
import { BoardView } from "../../board/view.js";
import { Game } from "../../core/game.js";
import { ask } from "../../client/ask.js";
import { consult } from "../../client/coach-client.js";
import { LatestRequest } from "../../client/server-client.js";
import { closeDialog, dialog, showDialog } from "../../ui/dialogs.js";
import { find, findAs } from "../../ui/dom.js";
import { loadFeature, startFrom } from "../../ui/load-parts.js";
import { noteHelp, open } from "../../ui/game-actions.js";
import { state } from "../../ui/state.js";
import { onRequestError } from "../../ui/announcer.js";
import { statusMessage, withMarks } from "../../ui/messages.js";
import { sentences, t } from "../../ui/i18n.js";
import { identify } from "../share/open-link.js";
import { canItBeWon, nextJump, questionText, whyNot } from "./questions.js";
import { Draft } from "./draft.js";
import { forgetDraft, rememberDraft, unplayedDrafts } from "./unplayed-drafts.js";

/** @import { Answer, Question } from "./questions.js" */
/** @typedef {{hole: string, winnable: boolean | null}} Finish */

const view = new BoardView(find("#editor-board"));
const status = find("#editor-status");
const finish = findAs("#finish", HTMLSelectElement);
const boardChoice = findAs("#editor-boards", HTMLSelectElement);
const [question, finishes] = [new LatestRequest(), new LatestRequest()];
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
 * For each one-hole start, by its key, the holes in which the last peg may end.
 * @type {Map<string, Finish[]>}
 */
const finishesByStart = new Map();

/**
 * @param {string} name
 * @param {string} value
 */
const radio = (name, value) => findAs(`[name="${name}"][value="${value}"]`, HTMLInputElement);

const isMarkingGoal = () => radio("tool", "goal").checked;

/** A copied board has no goal until one is chosen, so the open game's goal does not come along. */
export function edit() {
  const draft = unplayedDrafts().at(-1) ?? new Draft("free", state.game.position);
  radio("tool", draft.way).checked = true;
  show(draft);
  showDialog("editor");
}

/** Shows the editor as it was left. */
export function reopenEditor() {
  show(draft);
  showDialog("editor");
}

const draftOfOpenGame = () => new Draft("free", state.game.position, state.game.goal);

/** @param {Draft} changed */
function change(changed) {
  rememberDraft(changed);
  show(changed);
}

/**
 * @param {Draft} next
 * @param {Answer} [answer]
 */
function show(next, answer) {
  draft = next;
  question.renew();
  const { start, goal, way, board } = draft;
  const marks = { target: goal.holes, coordinates: true, ...answer?.marks };
  /** @param {string} hole */
  const describe = (hole) =>
    withMarks(marks, hole, start.has(hole) ? t("holePeg", { hole }) : t("holeEmpty", { hole }));
  view.show({ position: start, marks, describe });
  boardChoice.value = board.id;
  if (!isMarkingGoal()) radio("tool", way).checked = true;

  const isChoosingStart = way === "start" && !isMarkingGoal();
  find("#editor-finish").hidden = !isChoosingStart;
  find("#editor-fills").hidden = isChoosingStart;
  for (const id of ["clear", "fill", "mine", "paste"]) {
    find(`#editor-${id}`).hidden = isMarkingGoal();
  }
  find("#editor-no-goal").hidden = !isMarkingGoal();
  status.textContent = answer?.text ?? summary();
  const isLost = answer ? answer.next === "why" : !goal.exactly && start.isLostStart;
  nextQuestions = {
    verdict: isLost ? "why" : "win",
    advice: answer && hintedPositions.has(start.key) ? "solution" : "jump",
  };
  find("#editor-ask").textContent = questionText(nextQuestions.verdict);
  find("#editor-advise").textContent = questionText(nextQuestions.advice);
  drawFinishes();
  if (isChoosingStart) loadFinishes().catch(showError);
}

function summary() {
  const { start, goal, puzzle } = draft;
  if (isMarkingGoal() && !goal.exactly) return t("markGoal");
  const game = new Game(puzzle);
  const warning = game.status === "playing" && statusMessage(game)?.text;
  const n = start.pegs.size;
  const pegs = t("startPegs", { n });
  const aim = t("goalPegs", { n: goal.pegs, hole: goal.holes[0] ?? "" });
  const how = draft.way === "free" && !isMarkingGoal() && t("pressHoles");
  return warning || sentences(how, pegs, goal.exactly && aim);
}

function drawFinishes() {
  const chosen = draft.goal.holes.join(" ");
  const known = finishesByStart.get(draft.start.key) ?? [];
  const choices = new Set(["", ...known.map(({ hole }) => hole), chosen]);
  /** @param {string} holes */
  function label(holes) {
    if (known.some((option) => option.hole === holes && !option.winnable)) {
      return t("unproved", { hole: holes });
    }
    return !holes ? t("anyHole") : holes.includes(" ") ? t("markedHoles") : holes;
  }
  finish.replaceChildren(...[...choices].map((holes) => new Option(label(holes), holes)));
  finish.value = chosen;
}

async function loadFinishes() {
  const [{ start }, signal] = [draft, finishes.renew()];
  if (finishesByStart.has(start.key)) return;
  /** @type {{finishes: Finish[]}} */
  const reply = await ask("finishes", { body: start.game(), signal });
  finishesByStart.set(
    start.key,
    reply.finishes.filter((option) => option.winnable !== false),
  );
  drawFinishes();
}

/** @param {string} pressed */
function press(pressed) {
  if (!isMarkingGoal()) change(draft.withHolePressed(pressed));
  else change(draft.withGoal((hole) => draft.goal.holes.includes(hole) !== (hole === pressed)));
}

/** Switches to the draft for the board and the tool that the player has just chosen. */
function switchDraft() {
  const { board } = startFrom({ board: boardChoice.value });
  const way = isMarkingGoal() ? draft.way : radio("tool", "free").checked ? "free" : "start";
  const converted = draft.convertedTo(way, board);
  show(unplayedDrafts().find(({ key }) => key === converted.key) ?? converted);
}

function isPlayable() {
  const enough = draft.goal.jumpsFrom(draft.start) > 0;
  if (!enough) status.textContent = draft.goal.pegs > 1 ? t("tooFewForGoal") : t("tooFewPegs");
  return enough;
}

/** @param {Question} nextQuestion */
async function askCoach(nextQuestion) {
  if (!isPlayable()) return;
  const game = new Game(draft.puzzle);
  if (game.isOver) return show(draft, { text: t("noJump") });
  status.textContent = t("thinking");
  if (nextQuestion === "solution") return await seeSolution();
  const askQuestion = { win: canItBeWon, jump: nextJump, why: whyNot }[nextQuestion];
  const answer = await askQuestion(game, question.renew());
  if (answer.marks?.hint) hintedPositions.add(draft.start.key);
  noteAnyHelp();
  show(draft, answer);
}

/** If the editor has shown a jump for the open game's position, that game counts as helped. */
function noteAnyHelp() {
  if (hintedPositions.has(state.game.position.key)) noteHelp();
}

export async function playFromHere() {
  if (!isPlayable()) return;
  const puzzle = await identifyDraft(question.renew());
  forgetDraft(draft); // the puzzle has a save of its own from now on
  closeDialog();
  const { saves } = state.store;
  const begun = saves.entry(puzzle).read().value;
  // There is nothing to go on with in a game that is over. It can still be brought back.
  if (begun?.isOver) saves.save(begun.restart());
  open(puzzle, begun?.played && !begun.isOver ? t("resumed") : "");
  noteAnyHelp();
}

/**
 * Identifies the draft's puzzle, because a position that was set up by hand may be a figure or a
 * daily puzzle.
 * @param {AbortSignal} signal
 */
async function identifyDraft(signal) {
  const puzzle = await identify(draft);
  signal.throwIfAborted();
  return puzzle;
}

/** Shows the solution over the player's own game, which stays open. */
async function seeSolution() {
  const signal = question.renew();
  const game = new Game(await identifyDraft(signal));
  const [advice, { watchSolution }] = await Promise.all([
    consult("solution", game, signal),
    loadFeature("solution", () => import("../solution/solution.js")),
  ]);
  signal.throwIfAborted();
  hintedPositions.add(draft.start.key);
  noteAnyHelp();
  closeDialog();
  watchSolution(game, advice, { isFromEditor: true });
}

async function pasteIntoDraft() {
  const { showPaste } = await loadFeature("paste", () => import("../paste/paste.js"));
  showPaste(({ start, goal }) => {
    change(new Draft("free", start, goal));
    showDialog("editor");
  });
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "clear": () => change(draft.withPegs(() => false)),
  "fill": () => change(draft.withPegs(() => true)),
  "mine": () => {
    forgetDraft(draftOfOpenGame());
    show(draftOfOpenGame());
  },
  "no-goal": () => change(draft.withGoal(() => false)),
  "ask": () => askCoach(nextQuestions.verdict).catch(showError),
  "advise": () => askCoach(nextQuestions.advice).catch(showError),
  "paste": () => pasteIntoDraft().catch(showError),
  "play": () => playFromHere().catch(showError),
};

for (const [id, act] of Object.entries(BUTTONS)) {
  find(`#editor-${id}`).addEventListener("click", act);
}
for (const choices of [boardChoice, find("#editor .choices")]) {
  choices.addEventListener("change", switchDraft);
}
finish.addEventListener("change", () => {
  change(draft.withGoal((hole) => finish.value.split(" ").includes(hole)));
});
dialog("editor").addEventListener("close", () => question.renew());
bindPresses(find("#editor-board"), press);
