// Shows the view of Puzzles that the address names after its "#", as in "#ladder" or "#set/17".

import { MINUTE_MS, today } from "../core/dates.js";
import { orNull } from "../core/or-null.js";
import { find, findAs } from "../ui/dom.js";
import { boardsView } from "./boards.js";
import { calendarView } from "./calendar.js";
import { ladderView, shapesView } from "./collections.js";
import { homeView } from "./home.js";
import { boardView } from "./one-board.js";
import { progressView } from "./progress.js";
import { gamesView } from "./saved-games.js";
import { addView } from "./sets/add-puzzles.js";
import { setsView } from "./sets/all-sets.js";
import { resultView, shareView } from "./sets/hand-out.js";
import { setView } from "./sets/one-set.js";

/** @import { Context } from "../library/context.js" */
/**
 * A view's markup is the section of the page that has its name as `data-view`.
 * @typedef {object} View
 * @property {(state: Context, ...place: string[]) => unknown} draw it is given the rest of the
 *   address. It runs again whenever the date or the stored data may have changed
 * @property {(state: Context) => void} [bind] runs once, as the page starts
 * @property {() => void} [leave] forgets whatever should not be there when the player comes back
 */

/** @type {Map<string, View>} */
const VIEWS = new Map(Object.entries({
  "": homeView,
  "days": calendarView,
  "ladder": ladderView,
  "shapes": shapesView,
  "boards": boardsView,
  "board": boardView,
  "sets": setsView,
  "set": setView,
  "add": addView,
  "share": shareView,
  "result": resultView,
  "games": gamesView,
  "progress": progressView,
}));

/** Redrawing waits for a pause, because another tab may write thousands of entries at once. */
const REDRAW_DELAY_MS = 200;

function addressed() {
  const [name, ...place] = location.hash.slice(1).split("/");
  const view = VIEWS.get(name);
  return view ? { name, view, place } : { name: "", view: homeView, place: [] };
}

/** @param {Context} state */
export function startViews(state) {
  for (const view of VIEWS.values()) view.bind?.(state);
  const pageTitle = document.title;
  /** @type {View | undefined} */
  let shown;
  let [shownHash, drawnOn] = ["", today()];

  function redraw() {
    const { view, place } = addressed();
    drawnOn = today();
    view.draw(state, ...place);
  }

  function show() {
    const { name, view } = addressed();
    // Closing a dialog with Back is a step in the history too.
    if (history.state?.dialog && view === shown && location.hash === shownHash) return;
    shownHash = location.hash;
    const [section, isFirst] = [find(`[data-view="${name}"]`), !shown];
    shown?.leave?.();
    for (const other of document.querySelectorAll("[data-view], #loading")) {
      other.toggleAttribute("hidden", other !== section);
    }
    shown = view;
    // The browser scrolls back by itself in a view that the player has been to.
    if (!history.state?.isSeen) scrollTo(0, 0);
    redraw();
    if (shown !== view) return; // it had nothing to show, and has sent the player to another
    orNull(() => history.replaceState({ ...history.state, isSeen: true }, ""));
    const heading = findAs(`[data-view="${name}"] h1`, HTMLElement);
    document.title = name ? `${heading.textContent} · ${pageTitle}` : pageTitle;
    if (!isFirst) heading.focus({ preventScroll: true });
  }

  // Unlike "hashchange", this comes before the browser scrolls.
  addEventListener("popstate", show);
  show();
  addEventListener("pageshow", ({ persisted }) => persisted && redraw());
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  addEventListener("storage", () => {
    clearTimeout(timer);
    timer = setTimeout(redraw, REDRAW_DELAY_MS);
  });
  // The page may be left open overnight, and a press may come before the next look at the clock.
  const noticeNewDay = () => drawnOn !== today() && redraw();
  setInterval(noticeNewDay, MINUTE_MS);
  document.addEventListener("visibilitychange", noticeNewDay);
  addEventListener("click", noticeNewDay, { capture: true });
}
