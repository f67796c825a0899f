// Prints the game that is being watched on one sheet of paper, with a numbered diagram for each
// jump.

import { picture } from "../../board/view.js";
import { find, make } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { goalText } from "../../library/aim.js";
import { titleOf } from "../../library/titles.js";

/** @import { GameState } from "../state.js" */

const FEWEST_COLUMNS = 3;

/**
 * Fills the sheet. If no game is being watched, the sheet is left empty and the page itself is
 * printed.
 * @param {GameState} state
 */
export function drawSheet(state) {
  const [{ watching }, diagrams] = [state, find("#diagrams")];
  if (!watching) return diagrams.replaceChildren();
  const { game: { puzzle, goal, history, jumps }, first, title } = watching;
  find("#sheet h2").textContent = titleOf(state, puzzle);
  find("#sheet-about").textContent = sentences(title, goalText(goal));
  diagrams.replaceChildren(
    ...history.slice(first).map((position, n) => {
      const jump = jumps[first + n];
      const caption = make("figcaption", jump ? `${first + n + 1}. ${jump}` : t("End"));
      const marks = { hint: jump, target: jump ? [] : goal.holes, coordinates: !n };
      return make("figure", caption, picture(position, marks));
    }),
  );
  // There are never more rows than columns, so that the diagrams always fit on the sheet.
  const columns = Math.max(FEWEST_COLUMNS, Math.ceil(Math.sqrt(diagrams.children.length)));
  diagrams.style.setProperty("--across", String(columns));
}
