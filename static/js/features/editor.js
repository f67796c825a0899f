// Set up a puzzle: choose the one empty hole or put pegs anywhere, and perhaps a goal.

import { followPresses } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { Game } from "../core/game.js";
import { Position } from "../core/position.js";
import { marksOfReason } from "../core/reason.js";
import { explain } from "../engine/coach.js";
import { ask } from "../engine/ask.js";
import { Latest } from "../engine/server.js";
import { closeDialog, showDialog } from "../ui/dialogs.js";
import { find, findA } from "../ui/dom.js";
import { startFrom } from "../ui/parts.js";
import { open } from "../ui/play.js";
import { state } from "../ui/state.js";
import { explainTo } from "../ui/voice.js";
import { prospects, situation, withMarks } from "../ui/wording.js";
import { sentences, t } from "../ui/words.js";
import { Draft } from "./draft.js";

/** @typedef {{hole: string, winnable: boolean | null}} Finish */

const view = new BoardView(find("#editor-board"));
const status = find("#editor-status");
const finish = findA("#finish", HTMLSelectElement);
const boardChoice = findA("#editor-boards", HTMLSelectElement);
const [question, finishes] = [new Latest(), new Latest()];

/** @type {Draft} */
let draft;
let isLost = false;
/** Those that the player has changed and not played yet, the latest last. @type {Map<string, Draft>} */
const unplayed = new Map();
/** The holes that the last peg of each one-hole start may stand on. @type {Map<string, Finish[]>} */
const possible = new Map();

/** @param {string} name @param {string} value */
const radio = (name, value) => findA(`[name="${name}"][value="${value}"]`, HTMLInputElement);

const isMarkingGoal = () => radio("tool", "goal").checked;

/** @param {import("./draft.js").Way} way */
export function edit(way) {
  const usual = new Draft(way, Position.usual(state.game.start.board));
  radio("tool", way).checked = true;
  show(
    [...unplayed.values()].findLast((it) => it.way === way) ?? (way === "free" ? mine() : usual),
  );
  showDialog("editor");
}

const mine = () => new Draft("free", state.game.position, state.game.goal);

/** @param {Draft} changed */
function change(changed) {
  unplayed.delete(changed.key);
  unplayed.set(changed.key, changed);
  show(changed);
}

/** @param {Draft} next @param {import("../core/reason.js").Reason | null} [reason] why it cannot be won */
function show(next, reason = null) {
  draft = next;
  question.renew();
  const { start, goal, way, board } = draft;
  const marks = { target: goal.holes, coordinates: true, ...marksOfReason(reason) };
  /** @param {string} hole */
  const describe = (hole) =>
    withMarks(marks, hole, start.has(hole) ? t("holePeg", { hole }) : t("holeEmpty", { hole }));
  view.show({ position: start, marks, describe });
  boardChoice.value = board.id;
  if (!isMarkingGoal()) radio("tool", way).checked = true;

  const choosing = way === "start" && !isMarkingGoal();
  find("#editor-finish").hidden = !choosing;
  find("#editor-fills").hidden = choosing;
  find("#editor-fill").hidden = find("#editor-mine").hidden = isMarkingGoal();
  find("#editor-clear").hidden = isMarkingGoal();
  find("#editor-no-goal").hidden = !isMarkingGoal();
  status.textContent = reason?.text ?? summary();
  offerWhy(!reason && !goal.exactly && start.isLostStart);
  drawFinishes();
  if (choosing) learnFinishes().catch(explainTo((why) => status.textContent = why));
}

function summary() {
  const { start, goal, puzzle } = draft;
  if (isMarkingGoal() && !goal.exactly) return t("markGoal");
  const game = new Game(puzzle);
  const warning = game.status === "playing" && situation(game)?.text;
  const pegs = t("startPegs", { n: start.pegs.size });
  const aim = t("goalPegs", { n: goal.pegs, hole: goal.holes[0] ?? "" });
  return warning || sentences(pegs, goal.exactly && aim);
}

function drawFinishes() {
  const chosen = draft.goal.holes.join(" ");
  const known = possible.get(draft.start.key) ?? [];
  const choices = new Set(["", ...known.map(({ hole }) => hole), chosen]);
  /** @param {string} holes */
  function label(holes) {
    if (known.some((it) => it.hole === holes && !it.winnable)) {
      return t("unproved", { hole: holes });
    }
    return !holes ? t("anyHole") : holes.includes(" ") ? t("markedHoles") : holes;
  }
  finish.replaceChildren(...[...choices].map((holes) => new Option(label(holes), holes)));
  finish.value = chosen;
}

async function learnFinishes() {
  const [{ start }, signal] = [draft, finishes.renew()];
  if (possible.has(start.key)) return;
  /** @type {{finishes: Finish[]}} */
  const reply = await ask("finishes", { body: start.game(), signal });
  possible.set(
    start.key,
    reply.finishes.filter((it) => it.winnable !== false),
  );
  drawFinishes();
}

/** @param {string} pressed */
function press(pressed) {
  if (!isMarkingGoal()) change(draft.withHolePressed(pressed));
  else change(draft.withGoal((hole) => draft.goal.holes.includes(hole) !== (hole === pressed)));
}

/** The player has chosen another board, or another tool. */
function turnToDraft() {
  const { board } = startFrom({ board: boardChoice.value });
  const way = isMarkingGoal() ? draft.way : radio("tool", "free").checked ? "free" : "start";
  const carried = draft.carriedTo(way, board);
  show(unplayed.get(carried.key) ?? carried);
}

function isPlayable() {
  const enough = draft.goal.jumpsFrom(draft.start) > 0;
  if (!enough) status.textContent = draft.goal.pegs > 1 ? t("tooFewForGoal") : t("tooFewPegs");
  return enough;
}

async function askIfWinnable() {
  if (!isPlayable()) return;
  const game = new Game(draft.puzzle);
  status.textContent = t("thinking");
  const reply = await ask("hint", { body: game.upTo(), signal: question.renew() });
  const outlook = game.goal.outlookOf(reply);
  status.textContent = game.goal.isInReach(outlook)
    ? t("startWins")
    : prospects(game, outlook).text;
  offerWhy(game.goal.isInReach(outlook) === false);
}

/** Once the answer is no, the same button asks the next question. @param {boolean} lost */
function offerWhy(lost) {
  isLost = lost;
  find("#editor-ask").textContent = lost ? t("why") : t("canItBeWon");
}

async function askWhy() {
  show(draft, await explain(new Game(draft.puzzle), question.renew()));
}

function playFromHere() {
  if (!isPlayable()) return;
  const { puzzle, key } = draft;
  unplayed.delete(key); // it has a save of its own now
  closeDialog();
  open(puzzle, state.store.saves.entry(puzzle).read().value?.played ? t("resumed") : "");
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "clear": () => change(draft.withPegs(() => false)),
  "fill": () => change(draft.withPegs(() => true)),
  "mine": () => {
    unplayed.delete(mine().key);
    show(mine());
  },
  "no-goal": () => change(draft.withGoal(() => false)),
  "ask": () =>
    (isLost ? askWhy() : askIfWinnable()).catch(explainTo((why) => status.textContent = why)),
  "play": playFromHere,
};

for (const [id, act] of Object.entries(BUTTONS)) {
  find(`#editor-${id}`).addEventListener("click", act);
}
for (const choices of [boardChoice, find("#editor .choices")]) {
  choices.addEventListener("change", turnToDraft);
}
finish.addEventListener("change", () => {
  change(draft.withGoal((hole) => finish.value.split(" ").includes(hole)));
});
followPresses(find("#editor-board"), press);
