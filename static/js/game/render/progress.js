// Draws how far the player has got: through the week, or through a chapter.

import { today } from "../../core/dates.js";
import { find, findAs, setText, setVisible } from "../../ui/dom.js";
import { drawWeek } from "../../ui/week.js";

/** @typedef {{text: string, share?: number, days?: import("../../ui/week.js").Week}} Progress */

/** @param {Progress} [progress] */
export function drawProgress(progress) {
  setVisible(find("#so-far"), Boolean(progress));
  if (!progress) return;
  const { text, share, days = [] } = progress;
  setText(find("#so-far p"), text);
  const bar = findAs("#so-far progress", HTMLProgressElement);
  setVisible(bar, share !== undefined);
  bar.value = share ?? 0;
  drawWeek(find("#week"), days, today());
}
