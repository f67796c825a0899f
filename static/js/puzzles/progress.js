// The My progress dialog: what the player has done, their saved games, and their backup.

import { Puzzle } from "../core/puzzle.js";
import { dialog, showDialog } from "../ui/dialogs.js";
import { find, setText } from "../ui/dom.js";
import { bindBackup, resetBackup } from "./backup.js";
import { drawClassicResults } from "./classic-chart.js";
import { bindGames, showGames } from "./saved-games.js";

/** @import { GameState } from "../game/state.js" */

const REDRAW_DELAY_MS = 200;

/**
 * The state of the page that has opened the dialog.
 * @type {GameState}
 */
let state;

/** @param {GameState} pageState */
export function showProgress(pageState) {
  state = pageState;
  resetBackup(state);
  draw();
  showDialog("progress");
}

function draw() {
  const { store, library } = state;
  const { records, course } = store;
  const solved = records.ids().filter((id) => records.read(id).solved);
  /** @type {(id: string, par?: number) => boolean} */
  const isAtPar = (id, par = 0) => (records.read(id).moves ?? Infinity) <= par;
  const listedAtPar = library?.listings.filter(({ puzzleId, par }) => isAtPar(puzzleId, par)) ?? [];
  const daysAtPar = solved.filter((id) =>
    Puzzle.kindOf(id) === "daily" && isAtPar(id, library?.parOn(id.split(":")[1]))
  );
  const counts = {
    solved: store.countPuzzles(solved),
    unaided: store.countPuzzles(solved.filter((id) => records.read(id).unaided)),
    par: listedAtPar.length + daysAtPar.length,
    chances: store.secondChances.won.length,
    streak: records.streak(),
    steps: course.done.length,
  };
  for (const [name, count] of Object.entries(counts)) {
    setText(find(`#count-${name}`), count);
    // A row of zeros would tell a player only what they have not done.
    find(`div:has(> #count-${name})`).hidden = !count;
  }
  drawClassicResults(store.classicResults.games);
  showGames(state);
}

bindBackup(draw);
bindGames();
/**
 * Redrawing waits for a pause, because another tab may write thousands of entries at once.
 * @type {ReturnType<typeof setTimeout> | undefined}
 */
let redrawTimer;
addEventListener("storage", () => {
  clearTimeout(redrawTimer);
  redrawTimer = setTimeout(() => dialog("progress").open && draw(), REDRAW_DELAY_MS);
});
