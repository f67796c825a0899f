// The view of what the player has done, and of their backup.

import { find, setText } from "../ui/dom.js";
import { bindBackup, resetBackup } from "./backup.js";
import { drawClassicResults } from "./classic-chart.js";

/** @import { Context } from "../library/context.js" */

/** @type {import("./views.js").View} */
export const progressView = {
  draw,
  bind: (state) => bindBackup(state, () => draw(state)),
  leave: resetBackup,
};

/** @param {Context} state */
function draw({ store, library }) {
  const { records, course } = store;
  const solved = records.solvedIds();
  /** @param {string} id */
  const isAtPar = (id) => (records.read(id).moves ?? Infinity) <= (library.parWithId(id) ?? 0);
  const counts = {
    solved: store.countPuzzles(solved),
    unaided: store.countPuzzles(solved.filter((id) => records.read(id).unaided)),
    par: solved.filter(isAtPar).length,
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
}
