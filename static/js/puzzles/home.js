// The Puzzles dialog. It draws only a page of saved games at a time, so it stays quick for a player
// with years of them.

import { isTime, localDayAt, today, weekdayOf } from "../core/dates.js";
import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";
import { begunGames } from "../store/begun-games.js";
import { LatestRequest } from "../client/server-client.js";
import { boards } from "../ui/boards.js";
import { dialog, showDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { dayText, isolated, t, tn } from "../ui/i18n.js";
import { onRequestError } from "../ui/request-errors.js";
import { errorShownIn } from "../game/load-parts.js";
import { askAboutLostGames, readSet } from "../library/own-sets.js";
import { openOrReplay } from "../game/open-link.js";
import { showCalendar } from "./calendar.js";
import { drawCollection, filtered, showCollection } from "./collections.js";
import { miniature } from "./miniature.js";
import { dailyOf, openDaily } from "../features/puzzles/open-puzzle.js";
import { card, cardOf, isSolvedInSet, pictureOf, savedCard, showPages } from "./cards.js";

/** @import { Collection } from "../core/library.js" */
/** @import { GameState } from "../game/state.js" */

/** The dialog waits at most this long for today's puzzle before it opens. */
const DAILY_WAIT_MS = 300;
/** Only this many of the latest daily games are listed. The calendar leads to older ones. */
const RECENT_DAYS = 14;
const OTHERS_PER_PAGE = 6;

const latest = new LatestRequest();

/**
 * @param {string} section
 * @param {HTMLElement[]} cards
 */
const setCards = (section, cards) => find(`#puzzles-${section} .cards`).replaceChildren(...cards);

/**
 * The state of the page that has opened the dialog.
 * @type {GameState}
 */
let state;

/** @param {GameState} pageState */
export async function pickPuzzle(pageState) {
  state = pageState;
  const [signal, { records }] = [latest.renew(), state.store];
  const loading = drawToday(signal);
  drawLibrary();
  const usual = [...boards.values()].map((board) => Puzzle.at(Position.usual(board)));
  setCards("boards", usual.map((puzzle) => card(state, puzzle, records.read(puzzle.id))));

  showPages(find("#puzzles-sets .cards"), state.store.sets.ids(), cardOfSet, {
    size: OTHERS_PER_PAGE,
  });

  const others = otherGames(usual);
  find("#puzzles-others").hidden = !others.length;
  showPages(find("#puzzles-others .cards"), others, (id) => savedCard(state, id), {
    size: OTHERS_PER_PAGE,
  });

  // The dialog waits a moment for today's card. If that card came later, it would move the others
  // under the player's finger.
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, DAILY_WAIT_MS))]);
  if (!signal.aborted) showDialog("puzzles");
}

/** @param {AbortSignal} signal */
async function drawToday(signal) {
  const [{ records }, date, status] = [state.store, today(), find("#puzzles-status")];
  const days = records.streak();
  find("#streak").textContent = days
    ? tn("Streak: {n} day.", "Streak: {n} days.", { n: days })
    : "";
  find("#save-streak").hidden = !records.canYesterdaySaveStreak();
  status.textContent = "";
  setCards("today", []);
  const daily = await dailyOf(state, date, signal).catch(
    onRequestError((why) => status.textContent = why),
  );
  if (!daily) return;
  const about = t("difficulty {n}/7", { n: weekdayOf(date) });
  // The date may change in the moment before the page has noticed.
  const openToday = () =>
    date === today() ? openOrReplay(state, daily) : openDaily(state).catch(errorShownIn(state));
  setCards("today", [card(state, daily, records.read(daily.id), about, openToday)]);
}

/**
 * The ids of the saved games that have no card elsewhere in the dialog, the latest first.
 * @param {Puzzle[]} usual the usual start of each board
 */
function otherGames(usual) {
  const { saves, records } = state.store;
  const listed = new Set([Puzzle.idOfDaily(today()), ...usual.map(({ id }) => id)]);
  const ids = saves.ids().filter((id) => !listed.has(id) && !state.library?.has(id));
  /** @param {string} id */
  const isDaily = (id) => Puzzle.kindOf(id) === "daily";
  const days = ids.filter(isDaily).slice(-RECENT_DAYS).filter((id) => !records.read(id).solved);
  return begunGames(saves, [...days, ...ids.filter((id) => !isDaily(id))], state.library);
}

function drawLibrary() {
  const { records } = state.store;
  // The puzzles of "starts" are already on show, as boards.
  const collections = (state.library?.collections ?? [])
    .filter(({ id, listings }) => id !== "starts" && filtered(state, listings).length);
  const figures = collections.find(({ id }) => id === "figures");
  setCards("collections", collections.filter((other) => other !== figures).map(collectionCard));
  setCards(
    "figures",
    figures?.listings.map(({ puzzle }) => card(state, puzzle, records.read(puzzle.id))) ?? [],
  );
  find("#puzzles-figures").hidden = !figures;
}

/**
 * A collection's card, with a picture of its first unsolved puzzle.
 * @param {Collection} collection
 */
function collectionCard(collection) {
  const [listings, { records }] = [filtered(state, collection.listings), state.store];
  const left = listings.filter(({ puzzleId }) => !records.read(puzzleId).solved);
  const [{ puzzle }, total] = [left[0] ?? listings[0], listings.length];
  const element = cardOf(
    pictureOf(puzzle),
    collection.title,
    t("{n} of {total}", { n: total - left.length, total }),
  );
  element.dataset.collection = collection.id;
  element.addEventListener("click", () => showCollection(state, collection));
  return element;
}

/**
 * A set's card, as a list that is empty if the set cannot be read.
 * @param {string} id
 */
function cardOfSet(id) {
  const set = readSet(state, id);
  if (!set) return [];
  const unsolved = () => set.puzzles.filter((puzzle) => !isSolvedInSet(state, puzzle));
  const [total, left] = [set.puzzles.length, unsolved()];
  /** @param {Puzzle[]} toSolve */
  const countText = (toSolve) => t("{n} of {total}", { n: total - toSolve.length, total });
  const count = new Text(countText(left));
  // A lost game counts as solved if no better result is possible, which only the coach knows.
  askAboutLostGames(state, id).then(() => count.data = countText(unsolved()));
  const shown = left[0] ?? set.puzzles[0];
  const picture = shown
    ? pictureOf(shown)
    : miniature(new Position(state.game.start.board, []), []);
  // The date tells a set from an earlier copy of it.
  const date = isTime(Number(id)) ? dayText(localDayAt(Number(id))) : undefined;
  const element = cardOf(picture, isolated(set.title), date, count);
  element.dataset.action = "show-set";
  element.value = id;
  return [element];
}

addEventListener("new-day", () => dialog("puzzles").open && drawToday(latest.renew()));
find("#open-calendar").addEventListener("click", () => showCalendar(state));

// This dialog and a collection's each have the filter, and the two always agree.
const filters =
  /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll(".board-filter"));
for (const filter of filters) {
  filter.addEventListener("change", () => {
    state.update({ boardFilter: filter.value });
    for (const other of filters) other.value = filter.value;
    if (dialog("collection").open) drawCollection(state);
    else drawLibrary();
  });
}
