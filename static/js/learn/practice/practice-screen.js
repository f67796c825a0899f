// Draws the whole of the Practice page from the state: an exercise, or the summary of a round.

import { today } from "../../core/dates.js";
import { TOP_LEVEL } from "../../core/practice/level.js";
import { lengthOf } from "../../core/practice/round.js";
import { button, find, make, setChildren, setText, setVisible } from "../../ui/dom.js";
import { dayText, t } from "../../ui/i18n.js";
import { drawStep } from "../step-screen.js";

/** @import { PracticeState } from "./practice-state.js" */

/** The chart has room for this many days on the narrowest phone. */
const DAYS_IN_CHART = 14;

/** @param {PracticeState} state */
export function drawPractice(state) {
  const { isOver = false, exercises } = state.round;
  // The board is shown first, because the focus moves to it when a summary's button is hidden.
  find("#board").hidden = isOver;
  setVisible(find("#summary"), isOver);
  drawStep(state);
  setText(find("#exercise"), isOver ? t("Round done") : state.attempt.lesson.title);
  const isLast = exercises.length === lengthOf(state.round);
  setText(button("next"), isLast ? t("End the round") : t("Next exercise"));
  drawResults(state);
  if (isOver) drawLevel(state);
}

/** @param {PracticeState} state */
function drawResults(state) {
  const [{ exercises }, total] = [state.round, lengthOf(state.round)];
  const looks = [...Array(total).keys()]
    .map((n) => ({ n: n + 1, look: exercises[n] ? exercises[n].result ?? "open" : "later" }));
  setChildren(find("#results"), looks, ({ n, look }) => {
    const place = t("Exercise {n} of {total}", { n, total });
    const labels = {
      solved: t("{place}, solved", { place }),
      missed: t("{place}, missed", { place }),
    };
    const ariaLabel = look === "solved" || look === "missed" ? labels[look] : place;
    return Object.assign(make("li"), { className: look, ariaLabel });
  });
}

/** @param {PracticeState} state */
function drawLevel(state) {
  const { level, days } = state.store.practice.read();
  const [n, isTop] = [Math.floor(level), level === TOP_LEVEL];
  const ahead = isTop ? t("That is the top level.") : t("On the way to level {n}", { n: n + 1 });
  setText(find("#level"), t("Level {n}", { n }));
  setText(find("#next-level"), ahead);
  find("#level-meter").style.setProperty("--share", String(isTop ? 1 : level % 1));
  // A clock that was wrong may have left days out of order, or in the future.
  const latest = days.filter(({ day }) => day <= today())
    .sort((a, b) => a.day.localeCompare(b.day)).slice(-DAYS_IN_CHART);
  setVisible(find("#level-chart"), latest.length > 1);
  const date = dayText(latest[0]?.day ?? today());
  setText(find("#level-chart figcaption"), t("Your level since {date}", { date }));
  const highest = Math.max(...latest.map((each) => each.level));
  setChildren(find("#level-bars"), latest, ({ day, level }) => {
    const n = Math.floor(level);
    const bar = make("li", `${n}`);
    bar.style.setProperty("--share", String(level / highest));
    bar.classList.toggle("today", day === today());
    bar.ariaLabel = t("{date}: level {n}", { date: dayText(day), n });
    return bar;
  });
}
