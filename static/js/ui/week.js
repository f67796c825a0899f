// Draws a week of daily puzzles, as one small circle for each day.

import { make, setChildren } from "./dom.js";
import { dayText, t, tn } from "./i18n.js";

/** @typedef {{day: string, isSolved: boolean}[]} Week */

/**
 * @param {HTMLElement} element
 * @param {Week} week
 * @param {string} today
 */
export function drawWeek(element, week, today) {
  const days = week.map((each) => ({ ...each, isToday: each.day === today }));
  setChildren(element, days, ({ day, isSolved, isToday }) => {
    const name = dayText(day, { weekday: "long" });
    return Object.assign(make("i", dayText(day, { weekday: "narrow" })), {
      role: "img",
      ariaLabel: isSolved ? t("{day}, solved", { day: name }) : name,
      ariaCurrent: isToday ? "date" : null,
      className: isSolved ? "solved" : "",
    });
  });
}

/** @param {number} n the streak */
export const inARowText = (n) => n ? tn("{n} day in a row", "{n} days in a row", { n }) : "";
