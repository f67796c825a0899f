// The calendar of daily puzzles. It shows which days of a month are solved, and opens any day up to
// today.

import { daysAfter, today, weekdayOf } from "../core/dates.js";
import { Puzzle } from "../core/puzzle.js";
import { isOnTime } from "../core/record.js";
import { dialog, showDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { dayText, t } from "../ui/i18n.js";
import { onRequestError } from "../ui/request-errors.js";
import { openDaily } from "../features/puzzles/open-puzzle.js";

/** @import { GameState } from "../game/state.js" */

/** Any Monday will do: it is only used to get the names of the weekdays. */
const A_MONDAY = "2027-01-04";

const MAX_DAYS_IN_MONTH = 31;
const status = find("#calendar-status");

/** The first day of the month on show. */
let month = "";

/** @param {string} day */
const monthOf = (day) => `${day.slice(0, 8)}01`;

/**
 * The state of the page that has opened the dialog.
 * @type {GameState}
 */
let state;

/** @param {GameState} pageState */
export function showCalendar(pageState) {
  state = pageState;
  draw(monthOf(today()));
  showDialog("calendar");
}

/** @param {string} first */
function draw(first) {
  month = first;
  status.textContent = "";
  find("#month").textContent = dayText(month, { month: "long", year: "numeric" });
  find("#month-after").ariaDisabled = String(month >= monthOf(today()));
  const names = Array.from({ length: 7 }, (_, n) => {
    const textContent = dayText(daysAfter(A_MONDAY, n), { weekday: "narrow" });
    return Object.assign(document.createElement("i"), { textContent, ariaHidden: "true" });
  });
  const days = Array.from({ length: MAX_DAYS_IN_MONTH }, (_, n) => daysAfter(month, n))
    .filter((day) => monthOf(day) === month)
    .map((day) => dayButton(day, state.store.records.read(Puzzle.idOfDaily(day))));
  days[0].style.gridColumn = String(weekdayOf(month));
  find("#days").replaceChildren(...names, ...days);
}

/**
 * @param {string} day
 * @param {import("../core/record.js").PuzzleRecord} record
 */
function dayButton(day, record) {
  const element = document.createElement("button");
  const onTime = isOnTime(day, record);
  const done = onTime ? t("solved on time") : record.solved && t("Solved");
  const date = dayText(day, { weekday: "long", day: "numeric", month: "long" });
  element.textContent = String(Number(day.slice(8)));
  element.ariaLabel = [date, done].filter(Boolean).join(", ");
  element.ariaCurrent = day === today() ? "date" : null;
  element.className = onTime ? "solved on-time" : record.solved ? "solved" : "";
  element.dataset.day = day;
  element.disabled = day > today();
  element.addEventListener("click", () => {
    openDaily(state, day).catch(onRequestError((why) => status.textContent = why));
  });
  return element;
}

addEventListener("new-day", () => dialog("calendar").open && draw(monthOf(today())));
find("#month-before").addEventListener("click", () => draw(monthOf(daysAfter(month, -1))));
find("#month-after").addEventListener("click", () => {
  if (month < monthOf(today())) draw(monthOf(daysAfter(month, MAX_DAYS_IN_MONTH)));
});
find("#days").addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
  const from = event.target instanceof HTMLElement && event.target.dataset.day;
  if (!by || !from) return;
  event.preventDefault();
  const to = daysAfter(from, by);
  if (to > today()) return;
  if (monthOf(to) !== month) draw(monthOf(to));
  find(`[data-day="${to}"]`).focus();
});
