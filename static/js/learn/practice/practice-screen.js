// Draws the whole of the Practice page from the state: an exercise, or the summary of a round.

import { today } from "../../core/dates.js";
import { TOP_LEVEL } from "../../core/practice/level.js";
import { daysUntilAnyDue, ROUND_LENGTH } from "../../core/practice/round.js";
import { button, find, make, setChildren, setText, setVisible } from "../../ui/dom.js";
import { dayText, sentences, t, tn } from "../../ui/i18n.js";
import { attemptOf } from "../lesson-messages.js";
import { drawStep } from "../step-screen.js";
import { exerciseKind } from "./exercise-kind.js";
import { roundOf, storeOf } from "./round-actions.js";

/** @import { State } from "../../game/state.js" */

/** The chart has room for this many days on the narrowest phone. */
const DAYS_IN_CHART = 14;

/** @type {import("../kinds/step-kinds.js").StepKind} */
const summary = {
  ...exerciseKind,
  message: (state) => ({ text: summaryText(state), tone: "good" }),
  buttons: () => ({}),
};

/** @param {State} state */
export function render(state) {
  const { isOver = false, exercises } = roundOf(state);
  // The board is shown first, because the focus moves to it when a summary's button is hidden.
  find("#board").hidden = isOver;
  setVisible(find("#summary"), isOver);
  for (const end of [button("again"), find("#play")]) setVisible(end, isOver);
  drawStep(state, isOver ? summary : exerciseKind);
  setText(find("#exercise"), isOver ? t("Round done") : attemptOf(state).lesson.title);
  setText(button("next"), exercises.length < ROUND_LENGTH ? t("Next") : t("Finish"));
  drawResults(state);
  if (isOver) drawLevel(state);
}

/** @param {State} state */
function drawResults(state) {
  const { exercises } = roundOf(state);
  const looks = [...Array(ROUND_LENGTH).keys()]
    .map((n) => ({ n: n + 1, look: exercises[n] ? exercises[n].result ?? "open" : "later" }));
  setChildren(find("#results"), looks, ({ n, look }) => {
    const place = t("Exercise {n} of {total}", { n, total: ROUND_LENGTH });
    const labels = {
      solved: t("{place}, solved", { place }),
      missed: t("{place}, missed", { place }),
    };
    const ariaLabel = look === "solved" || look === "missed" ? labels[look] : place;
    return Object.assign(make("li"), { className: look, ariaLabel });
  });
}

/** @param {State} state */
function drawLevel(state) {
  const { level, days } = storeOf(state).practice.read();
  const isTop = level === TOP_LEVEL;
  setText(find("#level"), t("Level {n}", { n: Math.floor(level) }));
  setText(
    find("#next-level"),
    isTop
      ? t("That is the top level.")
      : t("On the way to level {n}", { n: Math.floor(level) + 1 }),
  );
  find("#level-meter").style.setProperty("--share", String(isTop ? 1 : level % 1));
  // A clock that was wrong may have left days out of order, or in the future.
  const latest = days.filter(({ day }) => day <= today())
    .sort((a, b) => a.day.localeCompare(b.day)).slice(-DAYS_IN_CHART);
  setVisible(find("#level-chart"), latest.length > 1);
  setText(
    find("#level-chart figcaption"),
    t("Your level since {date}", { date: dayText(latest[0]?.day ?? today()) }),
  );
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

/** @param {State} state */
function summaryText(state) {
  const [round, stored] = [roundOf(state), storeOf(state).practice.read()];
  const n = round.exercises.filter(({ result }) => result === "solved").length;
  const [before, level] = [round.level, stored.level].map(Math.floor);
  // Whatever is still due waits for tomorrow, because one round a day is enough.
  const days = daysUntilAnyDue(stored, Date.now()) ?? 1;
  return sentences(
    n
      ? tn(
        "You solved {n} exercise of {total} at the first try.",
        "You solved {n} exercises of {total} at the first try.",
        { n, total: ROUND_LENGTH },
      )
      : t("That was a hard round."),
    level > before && t("Your level rose from {before} to {n}.", { before, n: level }),
    level < before && t("The next endings will be a little easier."),
    days > 1
      ? tn(
        "Come back in {n} day, or sooner for fresh endings.",
        "Come back in {n} days, or sooner for fresh endings.",
        { n: days },
      )
      : t("Come back tomorrow for another round."),
  );
}
