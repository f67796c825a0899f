// One bar for each position of the game. In review, the bars show where `best` rose.

import { find, findA, inWords, t } from "../dom.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Outlook } from "../../core/notebook.js" */

const TALLEST = 5;

/** The jumps, counted from 1, that are proved to have raised `best`. @param {(Outlook | undefined)[]} outlooks */
export function rises(outlooks) {
  return [...outlooks.keys()].filter((n) =>
    (outlooks[n]?.at_least ?? 0) > (outlooks[n - 1]?.best ?? Infinity)
  );
}

export class Timeline {
  #slider = findA("#seek", HTMLInputElement);
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#slider.addEventListener("input", () => game.seek(this.#slider.valueAsNumber));
  }

  /** On a short screen it may be below the fold. */
  bringIntoView() {
    this.#slider.scrollIntoView({ block: "nearest" });
  }

  /** @param {(Outlook | undefined)[]} outlooks for each position, or none outside review */
  draw(outlooks) {
    const { start, jumps, played } = this.#game;
    const risen = rises(outlooks);
    const bars = Array.from({ length: start.pegs.size }, (_, n) => {
      const bar = document.createElement("i");
      const worse = Math.max(0, (outlooks[n]?.at_least ?? 0) - (outlooks[0]?.best ?? 1));
      if (n <= jumps.length) bar.className = n <= played ? "played" : "undone";
      bar.classList.toggle("here", n === played);
      bar.classList.toggle("worse", worse > 0);
      bar.style.setProperty("--worse", String(Math.min(worse && worse + 1, TALLEST)));
      if (risen.includes(n)) bar.dataset.best = String(outlooks[n]?.best);
      return bar;
    });
    find("#bars").replaceChildren(...bars);
    find("#timeline").hidden = !jumps.length;

    const place = played
      ? t("timelineJump", { n: played, total: jumps.length, jump: inWords(jumps[played - 1]) })
      : t("timelineStart");
    this.#slider.max = String(bars.length - 1);
    this.#slider.value = String(played);
    this.#slider.ariaValueText = place + describe(outlooks[played]);
    this.#slider.style.setProperty("--bar", `${100 / bars.length}%`);
  }
}

/** @param {Outlook | undefined} outlook */
function describe(outlook) {
  if (!outlook) return "";
  const pegs = t("pegs", { n: outlook.best });
  return `, ${t(outlook.best === outlook.at_least ? "bestHere" : "bestFoundHere", { pegs })}`;
}
