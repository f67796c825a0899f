// The list of puzzles, each with its picture and how far the player has got.

import { picture } from "../board/view.js";
import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";
import { ask, Latest } from "../engine/server.js";
import { closeDialog, showDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { boards, startFrom } from "../ui/parts.js";
import { state } from "../ui/state.js";
import { titleOf } from "../ui/titles.js";
import { explainTo } from "../ui/voice.js";
import { t } from "../ui/words.js";
import { openOrReplay } from "./shared.js";
import { today } from "../core/days.js";

/** @typedef {{id: string, game: import("../core/position.js").GameJson}} PuzzleJson */

const MOMENT_MS = 300;

const latest = new Latest();

export async function pickPuzzle() {
  const signal = latest.renew();
  /** @type {Set<string>} */
  const listed = new Set();

  /** @param {string} section @param {Puzzle[]} puzzles */
  function fill(section, puzzles) {
    find(`#puzzles-${section}`).hidden = !puzzles.length;
    find(`#puzzles-${section} .cards`).replaceChildren(...puzzles.map(card));
    for (const { id } of puzzles) listed.add(id);
  }

  const status = find("#puzzles-status");
  status.textContent = "";
  fill("boards", [...boards.values()].map((board) => Puzzle.at(Position.usual(board))));
  for (const section of ["today", "figures", "others"]) fill(section, []);

  // Without the server, the boards and the saved games can still be played.
  const loading = Promise.all([
    ask("puzzles", { signal }),
    ask("daily", { query: { date: today() }, signal }),
  ])
    .then(([{ puzzles }, daily]) => {
      fill("today", [Puzzle.daily(daily.date, startFrom(daily.game))]);
      /** @param {PuzzleJson} figure */
      const figure = ({ id, game }) => Puzzle.figure(id, startFrom(game));
      fill("figures", puzzles.map(figure));
    })
    .catch(explainTo((why) => status.textContent = why));
  // Better a moment late than with cards that move under the finger.
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, MOMENT_MS))]);
  if (!signal.aborted) showDialog("puzzles");
  await loading;
  if (!signal.aborted) fill("others", otherPuzzles(listed));
}

/** Those with a save worth coming back to. @param {Set<string>} listed */
function otherPuzzles(listed) {
  const { saves } = state.store;
  return saves.ids().filter((id) => !listed.has(id)).flatMap((id) => {
    const game = saves.entry(id).read().value;
    const begun = game &&
      (game.jumps.length || game.replaced || game.puzzle.kind === "custom" || game.goal.exactly);
    return begun ? [game.puzzle] : [];
  });
}

/** @param {Puzzle} puzzle */
function card(puzzle) {
  const { saves, settings } = state.store;
  const game = saves.entry(puzzle).read().value;
  const reached = game?.played ? game.position : null;
  const solved = settings.read().solved.includes(puzzle.id);
  const name = document.createElement("b");
  name.textContent = titleOf(puzzle);
  const progress = document.createElement("small");
  progress.classList.toggle("solved", solved);
  progress.textContent = solved
    ? t("solved")
    : reached
    ? `${reached.pegs.size} ${t("pegsLeft", { n: reached.pegs.size })}`
    : t("pegs", { n: puzzle.start.pegs.size });

  const element = document.createElement("button");
  element.className = "card";
  element.dataset.puzzle = puzzle.id;
  element.ariaCurrent = puzzle.id === state.game.puzzle.id ? "true" : null;
  // Shared games may all have one start, so they are shown where they stand.
  const shown = (puzzle.kind === "shared" && reached) || puzzle.start;
  element.append(picture(shown, { target: puzzle.goal.holes }), name, " ", progress);
  element.addEventListener("click", () => {
    closeDialog();
    openOrReplay(puzzle);
  });
  return element;
}
