// Draws the review's timeline, which has one bar for each position. A bar is lower where the best
// possible result has become worse.

import { isExact } from "../../core/outlook.js";
import { find, findAs, make, setVisible } from "../../ui/dom.js";
import { outlookLabel } from "../../ui/outlook-texts.js";

/**
 * @typedef {object} Timeline
 * @property {import("../../core/game.js").Game} game
 * @property {import("../../core/outlook.js").Outlook[]} outlooks
 * @property {number[]} mistakes their numbers
 * @property {string} place says where in the game the board is
 */

/** @param {Timeline} [timeline] */
export function drawTimeline(timeline) {
  setVisible(find("#timeline"), Boolean(timeline?.game.jumps.length));
  if (!timeline) return;
  const { game: { goal, played }, outlooks, mistakes, place } = timeline;
  const bars = outlooks.map((outlook, n) => {
    const bar = make("i");
    bar.classList.toggle("winnable", goal.isInReach(outlook) === true);
    bar.classList.toggle("unproved", !isExact(outlook));
    bar.classList.toggle("mistake", mistakes.includes(n));
    bar.classList.toggle("here", n === played);
    bar.style.setProperty("--worse", String(outlook.at_least - outlooks[0].at_least));
    return bar;
  });
  find("#bars").replaceChildren(...bars);

  const slider = findAs("#seek", HTMLInputElement);
  slider.max = String(bars.length - 1);
  slider.value = String(played);
  slider.ariaValueText = `${place}, ${outlookLabel(goal, outlooks[played])}`;
  slider.style.setProperty("--bar", `${100 / bars.length}%`);
}
