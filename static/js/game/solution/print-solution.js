// Prints the game that is being watched on one sheet of paper, with a numbered diagram for each
// jump.

import { picture } from "../../board/view.js";
import { find } from "../../ui/dom.js";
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
      const [figure, caption] = ["figure", "figcaption"].map((tag) => document.createElement(tag));
      const jump = jumps[first + n];
      caption.textContent = jump ? `${first + n + 1}. ${jump}` : t("End");
      figure.append(
        caption,
        picture(position, { hint: jump, target: jump ? [] : goal.holes, coordinates: !n }),
      );
      return figure;
    }),
  );
  // There are never more rows than columns, so that the diagrams always fit on the sheet.
  const columns = Math.max(FEWEST_COLUMNS, Math.ceil(Math.sqrt(diagrams.children.length)));
  diagrams.style.setProperty("--across", String(columns));
}
