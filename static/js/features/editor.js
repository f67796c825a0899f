// Set up a start: choose the one empty hole, or put pegs anywhere.

import { followPresses } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { Game } from "../core/game.js";
import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";
import { ask, Latest } from "../engine/server.js";
import { closeDialog, dialog, showDialog } from "../ui/dialogs.js";
import { find, findA } from "../ui/dom.js";
import { startFrom } from "../ui/parts.js";
import { open } from "../ui/play.js";
import { state } from "../ui/state.js";
import { explainTo } from "../ui/voice.js";
import { prospects, situation } from "../ui/wording.js";
import { t } from "../ui/words.js";

const view = new BoardView(find("#editor-board"));
const status = find("#editor-status");
const question = new Latest();
/** The position on show. @type {Position} */
let position;
/** What the player has set up and not played yet, by board and way. @type {Map<string, Position>} */
const drafts = new Map();

/** @param {string} name @param {string} value */
const radio = (name, value) => findA(`[name="${name}"][value="${value}"]`, HTMLInputElement);

/** @param {string} name */
const chosen = (name) => findA(`[name="${name}"]:checked`, HTMLInputElement).value;

const draftKey = () => `${chosen("board")}:${chosen("way")}`;

const asGame = () => new Game(Puzzle.at(position));

/** @param {"start" | "free"} way */
export function edit(way) {
  const unfinished = [...drafts].findLast(([key]) => key.endsWith(`:${way}`))?.[1];
  const { board } = unfinished ?? state.game.start;
  radio("board", board.id).checked = true;
  radio("way", way).checked = true;
  set(unfinished ?? (way === "free" ? state.game.position : Position.usual(board)));
  showDialog("editor");
}

/** The player has chosen another board, or another way. */
function turnToDraft() {
  const usual = startFrom({ board: chosen("board") });
  const carriesOver = position.board === usual.board &&
    (chosen("way") === "free" || position.empty.length === 1);
  set(drafts.get(draftKey()) ?? (carriesOver ? position : usual));
}

/** @param {Position} draft */
function keep(draft) {
  drafts.delete(draftKey()); // so that the latest comes last
  drafts.set(draftKey(), draft);
  set(draft);
}

function copyMyGame() {
  radio("board", state.game.start.board.id).checked = true;
  radio("way", "free").checked = true;
  drafts.delete(draftKey());
  set(state.game.position);
}

/** @param {Position} next */
function set(next) {
  position = next;
  question.renew();
  /** @param {string} hole */
  const describe = (hole) => next.has(hole) ? t("holePeg", { hole }) : t("holeEmpty", { hole });
  view.show({ position, marks: {}, describe });
  const game = asGame();
  const warning = game.status === "playing" && situation(game)?.text;
  status.textContent = warning || t("pegs", { n: position.pegs.size });
}

/** @param {(hole: string) => boolean} holdsPeg */
function place(holdsPeg) {
  keep(new Position(position.board, position.board.holes.filter(holdsPeg)));
}

/** @param {string} pressed */
function press(pressed) {
  if (chosen("way") === "start") place((hole) => hole !== pressed);
  else place((hole) => position.has(hole) !== (hole === pressed));
}

/** @param {boolean} full */
function fill(full) {
  radio("way", "free").checked = true;
  place(() => full);
}

function isPlayable() {
  const enough = asGame().goal.jumpsFrom(position) > 0;
  if (!enough) status.textContent = t("tooFewPegs");
  return enough;
}

async function askIfWinnable() {
  if (!isPlayable()) return;
  const game = asGame();
  status.textContent = t("thinking");
  const outlook = await ask("solution", { body: game.upTo(), signal: question.renew() });
  status.textContent = game.goal.isInReach(outlook)
    ? t("startWins")
    : prospects(game, outlook).text;
}

function playFromHere() {
  if (!isPlayable()) return;
  const puzzle = Puzzle.at(position);
  drafts.delete(draftKey()); // it has a save of its own now
  closeDialog();
  open(puzzle, state.store.saves.entry(puzzle).read().value?.played ? t("resumed") : "");
}

followPresses(find("#editor-board"), press);
find("#editor-clear").addEventListener("click", () => fill(false));
find("#editor-fill").addEventListener("click", () => fill(true));
find("#editor-mine").addEventListener("click", copyMyGame);
find("#editor-play").addEventListener("click", playFromHere);
find("#editor-ask").addEventListener("click", () => {
  askIfWinnable().catch(explainTo((why) => status.textContent = why));
});
dialog("editor").addEventListener("change", turnToDraft);
