// The list of puzzles, each with its picture and how far the player has got.

import { ask, explainTo, Latest } from "../engine/server.js";
import { picture } from "../board/grid.js";
import { boards, dialog, find, t } from "../ui/dom.js";
import { settings } from "../store/settings.js";
import { puzzleName } from "../ui/wording.js";
import { puzzleOf, startFrom } from "../core/puzzle.js";

/** @import { Game } from "../core/game.js" */
/** @import { GameJson, Position } from "../core/position.js" */
/** @import { Saves } from "../store/saves.js" */
/** @typedef {[puzzle: string, start: Position]} Entry */

const MOMENT_MS = 300;

const latest = new Latest();

/** The player's own date, not the server's. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {Game} game @param {Saves} saves */
export async function pickPuzzle(game, saves) {
  const signal = latest.renew();
  /** @type {Set<string>} */
  const listed = new Set();

  /** @param {string} section @param {Entry[]} entries */
  function fill(section, entries) {
    find(`#puzzles-${section}`).hidden = !entries.length;
    find(`#puzzles-${section} .cards`).replaceChildren(...entries.map((e) => card(game, saves, e)));
    for (const [puzzle] of entries) listed.add(puzzle);
  }

  const status = find("#puzzles-status");
  status.textContent = "";
  const starts = [...boards.values()].map(({ id }) => startFrom({ board: id }));
  fill("boards", starts.map((start) => [puzzleOf(start), start]));
  for (const section of ["today", "figures", "others"]) fill(section, []);

  // Without the server, the boards and the saved games can still be played.
  const loading = Promise.all([
    ask("puzzles", { signal }),
    ask("daily", { query: { date: today() }, signal }),
  ])
    .then(([{ puzzles }, daily]) => {
      fill("today", [[`daily:${daily.date}`, startFrom(daily.game)]]);
      /** @param {{id: string, game: GameJson}} figure @returns {Entry} */
      const entry = ({ id, game }) => [`figure:${id}`, startFrom(game)];
      fill("figures", puzzles.map(entry));
    })
    .catch(explainTo((why) => status.textContent = why));
  // Better a moment late than with cards that move under the finger.
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, MOMENT_MS))]);
  dialog("puzzles").showModal();
  await loading;
  if (signal.aborted) return;

  fill(
    "others",
    saves.puzzles().flatMap((puzzle) => {
      const { save } = saves.peek(puzzle);
      const worthKeeping = save &&
        (save.jumps.length || save.replaced || puzzle.startsWith("custom"));
      return worthKeeping && !listed.has(puzzle) ? [[puzzle, save.start]] : [];
    }),
  );
}

/** @param {Game} game @param {Saves} saves @param {Entry} entry */
function card(game, saves, [puzzle, start]) {
  const { save } = saves.peek(puzzle);
  const reached = save?.played ? save.start.along(save.jumps)[save.played] : null;
  const solved = settings().solved.includes(puzzle);
  const name = document.createElement("b");
  name.textContent = puzzleName(puzzle);
  const progress = document.createElement("small");
  progress.classList.toggle("solved", solved);
  progress.textContent = solved
    ? t("solved")
    : reached
    ? `${reached.pegs.size} ${t("pegsLeft", { n: reached.pegs.size })}`
    : t("pegs", { n: start.pegs.size });

  const element = document.createElement("button");
  element.className = "card";
  element.dataset.puzzle = puzzle;
  element.ariaCurrent = puzzle === game.puzzle ? "true" : null;
  // Shared games may all have one start, so they are shown where they stand.
  element.append(
    picture(puzzle.startsWith("shared") ? reached ?? start : start),
    name,
    " ",
    progress,
  );
  element.addEventListener("click", () => {
    dialog("puzzles").close();
    game.open(puzzle, start);
  });
  return element;
}
