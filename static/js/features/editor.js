// Set up a start: choose the one empty hole, or put pegs anywhere.

import { ask, explainTo, Latest } from "../engine/server.js";
import { Grid } from "../board/grid.js";
import { dialog, find, findA, t } from "../ui/dom.js";
import { Position } from "../core/position.js";
import { situation, verdict } from "../ui/wording.js";
import { puzzleOf, startFrom } from "../core/puzzle.js";

/** @import { Game } from "../core/game.js" */
/** @import { Saves } from "../store/saves.js" */

const grid = new Grid(find("#editor-board"), press);
const status = find("#editor-status");
const question = new Latest();
/** @type {Position} */
let position;

/** @param {string} name @param {string} value */
const radio = (name, value) => findA(`[name="${name}"][value="${value}"]`, HTMLInputElement);

/** @param {Game} game @param {Saves} saves @param {"start" | "free"} mode */
export function edit(game, saves, mode) {
  const { board } = game.start;
  radio("board", board.id).checked = true;
  radio("mode", mode).checked = true;
  set(mode === "free" ? game.position : startFrom({ board: board.id }));
  find("#editor-play").onclick = () => {
    if (!isPlayable()) return;
    dialog("editor").close();
    const puzzle = puzzleOf(position);
    game.open(puzzle, position, saves.peek(puzzle).save?.played ? { notice: "resumed" } : {});
  };
  dialog("editor").showModal();
}

/** @param {Position} next */
function set(next) {
  position = next;
  question.renew();
  grid.lay(position);
  for (const [hole, cell] of grid.cells) {
    cell.classList.toggle("full", position.has(hole));
    cell.ariaLabel = t(position.has(hole) ? "holePeg" : "holeEmpty", { hole });
  }
  const warning = position.status === "playing" && situation(position)[0];
  status.textContent = warning || t("pegs", { n: position.pegs.size });
}

/** @param {(hole: string) => boolean} holdsPeg */
function place(holdsPeg) {
  set(new Position(position.board, position.board.holes.filter(holdsPeg)));
}

function isPlayable() {
  if (position.pegs.size < 2) status.textContent = t("tooFewPegs");
  return position.pegs.size >= 2;
}

async function askIfWinnable() {
  if (!isPlayable()) return;
  status.textContent = t("thinking");
  const outlook = await ask("solution", { body: position.game(), signal: question.renew() });
  status.textContent = outlook.best === 1 ? t("startWins") : verdict(outlook, position)[0];
}

/** @param {string} pressed */
function press(pressed) {
  if (radio("mode", "start").checked) place((hole) => hole !== pressed);
  else place((hole) => position.has(hole) !== (hole === pressed));
}

for (
  const [id, full] of /** @type {const} */ ([["#editor-clear", false], ["#editor-fill", true]])
) {
  find(id).addEventListener("click", () => {
    radio("mode", "free").checked = true;
    place(() => full);
  });
}

find("#editor-ask").addEventListener("click", () => {
  askIfWinnable().catch(explainTo((why) => status.textContent = why));
});

dialog("editor").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "board") {
    set(startFrom({ board: target.value }));
  }
});
