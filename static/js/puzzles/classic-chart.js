// Shows how the player's classic games have gone: a chart of the latest ones, and a summary in
// words, which also stands for the chart with a screen reader.

import { localDayAt } from "../core/dates.js";
import { find, make } from "../ui/dom.js";
import { dayText, language, sentences, t, tn } from "../ui/i18n.js";

/** @import { ClassicResult } from "../store/classic-results.js" */

/** The chart has room for this many games on the narrowest phone. */
const GAMES_IN_CHART = 20;
/** The summary compares at most this many of the first games with as many of the latest. */
const GAMES_IN_AVERAGE = 10;

/**
 * What a game says about the player: its result before any help, if it had one.
 * @param {ClassicResult} game
 */
const ownPegs = ({ pegs, unaidedPegs }) => unaidedPegs ?? pegs;

/** @param {ClassicResult[]} games */
export function drawClassicResults(games) {
  find("#classic-summary").textContent = games.length
    ? summaryOf(games)
    : t("Play a classic game to its end, and its score will show here.");
  find("#classic-chart").hidden = !games.length;
  const latest = games.slice(-GAMES_IN_CHART);
  const most = Math.max(...latest.map(ownPegs));
  find("#classic-bars").replaceChildren(...latest.map((game) => barOf(game, most)));
  const days = [...new Set(latest.map(({ endedAt }) => localDayAt(endedAt)))];
  const ends = days.filter((_, n) => n === 0 || n === days.length - 1);
  find("#classic-days").replaceChildren(...ends.map((day) => make("span", dayText(day))));
}

/**
 * @param {ClassicResult} game
 * @param {number} most the pegs of the tallest bar
 */
function barOf(game, most) {
  const n = ownPegs(game);
  const bar = Object.assign(make("li", `${n}`), { className: game.unaidedPegs ? "" : "helped" });
  bar.style.setProperty("--share", String(n / most));
  const date = dayText(localDayAt(game.endedAt));
  bar.ariaLabel = game.unaidedPegs
    ? tn("{date}: {n} peg", "{date}: {n} pegs", { date, n })
    : tn("{date}: {n} peg, with help", "{date}: {n} pegs, with help", { date, n });
  return bar;
}

/** @param {ClassicResult[]} games */
function summaryOf(games) {
  const best = Math.min(...games.map(({ pegs }) => pegs));
  const alone = games.flatMap(({ unaidedPegs }) => unaidedPegs ?? []);
  const bestAlone = Math.min(...alone);
  const n = Math.min(GAMES_IN_AVERAGE, Math.floor(alone.length / 2));
  /** @param {number[]} results */
  const average = (results) =>
    (results.reduce((sum, pegs) => sum + pegs) / n).toLocaleString(language, {
      maximumFractionDigits: 1,
    });
  return sentences(
    tn("{n} game played.", "{n} games played.", { n: games.length }),
    alone.length > 0 &&
      tn("Your best without help: {n} peg.", "Your best without help: {n} pegs.", { n: bestAlone }),
    best < bestAlone && tn("With help: {n} peg.", "With help: {n} pegs.", { n: best }),
    n > 1 &&
      t("Without help, your first {n} averaged {first}, and your latest {n} average {latest}.", {
        n,
        first: average(alone.slice(0, n)),
        latest: average(alone.slice(-n)),
      }),
  );
}
