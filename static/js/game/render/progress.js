// Draws how far a win has brought the player: through the week, or through a chapter.

import { find, findAs, make, setChildren, setText, setVisible } from "../../ui/dom.js";
import { dayText, t } from "../../ui/i18n.js";

/** @typedef {{text: string, share?: number, days?: {day: string, isSolved: boolean}[]}} Progress */

/** @param {Progress} [progress] */
export function drawProgress(progress) {
  setVisible(find("#so-far"), Boolean(progress));
  if (!progress) return;
  const { text, share, days = [] } = progress;
  setText(find("#so-far p"), text);
  const bar = findAs("#so-far progress", HTMLProgressElement);
  setVisible(bar, share !== undefined);
  bar.value = share ?? 0;
  setChildren(find("#week"), days, ({ day, isSolved }) => {
    const name = dayText(day, { weekday: "long" });
    return Object.assign(make("i", dayText(day, { weekday: "narrow" })), {
      role: "img",
      ariaLabel: isSolved ? t("{day}, solved", { day: name }) : name,
      className: isSolved ? "solved" : "",
    });
  });
}
