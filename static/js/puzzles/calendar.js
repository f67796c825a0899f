// The calendar of daily puzzles. It shows which days of a month are solved, and links to any day up to
// today. Its address names the month, as in "#days/2027-01".

import { daysAfter, isDay, today, weekdayOf } from "../core/dates.js";
import { isOnTime } from "../core/record.js";
import { find, make } from "../ui/dom.js";
import { dayText, t } from "../ui/i18n.js";
import { setHash } from "../ui/places.js";
import { addressOf } from "../library/links.js";

/** @import { Context } from "../library/context.js" */

const MAX_DAYS_IN_MONTH = 31;

/** The first day of the month on show. */
let month = "";

/** @param {string} day */
const monthOf = (day) => `${day.slice(0, 8)}01`;

/** @type {import("./views.js").View} */
export const calendarView = {
  draw(state, named = "") {
    const first = `${named}-01`;
    drawMonth(state, isDay(first) && first < today() ? first : monthOf(today()));
  },
  bind(state) {
    /** @param {string} day */
    function turnTo(day) {
      if (monthOf(day) > today() || monthOf(day) === month) return;
      setHash(`#days/${day.slice(0, 7)}`);
      drawMonth(state, monthOf(day));
    }
    find("#month-before").onclick = () => turnTo(daysAfter(month, -1));
    find("#month-after").onclick = () => turnTo(daysAfter(month, MAX_DAYS_IN_MONTH));
    find("#calendar").addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
      const from = event.target instanceof HTMLElement && event.target.dataset.day;
      if (!by || !from || event.altKey || event.metaKey) return;
      event.preventDefault();
      const to = daysAfter(from, by);
      if (to > today()) return;
      turnTo(to);
      find(`[data-day="${to}"]`).focus();
    });
  },
};

/**
 * @param {Context} state
 * @param {string} first
 */
function drawMonth(state, first) {
  month = first;
  find("#month").textContent = dayText(month, { month: "long", year: "numeric" });
  find("#month-after").ariaDisabled = String(month >= monthOf(today()));
  const names = state.store.records.weekOf(month).map(({ day }) =>
    Object.assign(make("i", dayText(day, { weekday: "narrow" })), { ariaHidden: "true" })
  );
  const days = Array.from({ length: MAX_DAYS_IN_MONTH }, (_, n) => daysAfter(month, n))
    .filter((day) => monthOf(day) === month)
    .map((day) => linkToDay(state, day));
  days[0].style.gridColumn = String(weekdayOf(month));
  find("#calendar").replaceChildren(...names, ...days);
}

/**
 * @param {Context} state
 * @param {string} day
 */
function linkToDay({ store, library }, day) {
  const [element, puzzle] = [make("a", String(Number(day.slice(8)))), library.dailyOn(day)];
  element.dataset.day = day;
  if (day > today()) return element;
  const record = store.records.read(puzzle.id);
  const onTime = isOnTime(day, record);
  const done = onTime ? t("solved on time") : record.solved && t("Solved");
  const date = dayText(day, { weekday: "long", day: "numeric", month: "long" });
  element.ariaLabel = [date, done].filter(Boolean).join(", ");
  element.ariaCurrent = day === today() ? "date" : null;
  element.className = onTime ? "solved on-time" : record.solved ? "solved" : "";
  element.href = addressOf(puzzle);
  return element;
}
