// Draws the timeline, which has one bar for each position of the game. In a review, or with the
// coach on, a bar is taller where the best possible result has become worse. Otherwise the
// timeline is on show only while the player is stepping through the game.

import { isExact, mistakesIn } from "../../core/outlook.js";
import { find, findAs, setVisible } from "../../ui/dom.js";
import { jumpText, t } from "../../ui/i18n.js";
import { outlookFigure, outlookLabel } from "../../ui/outlook-texts.js";

const MAX_BAR_HEIGHT = 5;

/** @param {import("../state.js").GameState} state */
export function drawTimeline({ game, coached, reviewing, isBrowsing, outlooks: known }) {
  const { start, goal, jumps, played } = game;
  const isVisible = jumps.length > 0 && (coached || reviewing || isBrowsing);
  setVisible(find("#timeline"), isVisible);
  if (!isVisible) return;
  const outlooks = coached || reviewing ? known : [];
  const mistakes = mistakesIn(outlooks);
  const bars = Array.from({ length: Math.max(goal.jumpsFrom(start), jumps.length) + 1 }, (_, n) => {
    const bar = document.createElement("i");
    const worse = Math.max(0, (outlooks[n]?.at_least ?? 0) - (outlooks[0]?.best ?? goal.pegs));
    if (n <= jumps.length) bar.className = n <= played ? "played" : "undone";
    bar.classList.toggle("here", n === played);
    bar.classList.toggle("unproved", outlooks.length > n && !(outlooks[n] && isExact(outlooks[n])));
    bar.classList.toggle("worse", worse > 0);
    bar.style.setProperty("--worse", String(Math.min(worse && worse + 1, MAX_BAR_HEIGHT)));
    // Numbers on neighbouring bars would read as one, so only the last is shown.
    if (outlooks[n] && mistakes.includes(n) && !mistakes.includes(n + 1)) {
      bar.dataset.left = outlookFigure(goal, outlooks[n]);
    }
    return bar;
  });
  find("#bars").replaceChildren(...bars);

  const place = played
    ? t("Jump {n} of {total}: {jump}", {
      n: played,
      total: jumps.length,
      jump: jumpText(jumps[played - 1]),
    })
    : t("Start");
  const slider = findAs("#seek", HTMLInputElement);
  slider.max = String(bars.length - 1);
  slider.value = String(played);
  const here = outlooks[played];
  slider.ariaValueText = here ? `${place}, ${outlookLabel(goal, here)}` : place;
  slider.style.setProperty("--bar", `${100 / bars.length}%`);
}
