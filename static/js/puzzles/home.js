// The first view of Puzzles: today's puzzle, the next rung of the ladder, and the way to all else.

import { daysAfter, today, weekdayOf } from "../core/dates.js";
import { CLASSIC, Puzzle } from "../core/puzzle.js";
import { bestOf } from "../core/result.js";
import { begunGames, isUnfinished } from "../store/begun-games.js";
import { afterDrawing, button, find, findAs, setText } from "../ui/dom.js";
import { dayText, t, tn } from "../ui/i18n.js";
import { drawWeek, inARowText } from "../ui/week.js";
import { addressOf } from "../library/links.js";
import { nextRung, solvedOf } from "../library/next.js";
import { OwnSet } from "../library/own-sets.js";
import { titleOf } from "../library/titles.js";
import { pictureOf, progressOf } from "./cards.js";

/** @import { Context } from "../library/context.js" */

/** A streak reads a record for each of its days, so a longer one is counted after the first frame. */
const LONG_STREAK = 200;

/** @type {import("./views.js").View} */
export const homeView = {
  draw(state) {
    find("#unsaved").hidden = !state.store.storage.refused.length;
    drawToday(state);
    drawNextRung(state);
    drawShapesTile(state);
    drawTile("boards", Puzzle.classic(state.store.boards), t("any start"));
    // These go through all that is stored, which may be thousands of entries.
    afterDrawing(() => {
      drawSetsTile(state);
      drawCounts(state);
    });
  },
};

/** @param {(Node | string | false | undefined)[]} parts */
const withDots = (parts) => parts.flatMap((part) => part ? [" · ", part] : []).slice(1);

/** @param {Context} state */
function drawToday(state) {
  const [{ library, store: { records } }, date] = [state, today()];
  const [puzzle, yesterdays] = [date, daysAfter(date, -1)].map((day) => library.dailyOn(day));
  const record = records.read(puzzle.id);
  find("#today .picture").replaceChildren(pictureOf(puzzle));
  button("today").setAttribute("href", addressOf(puzzle));
  const day = record.solved
    ? progressOf(state, puzzle, record, null)
    : dayText(date, { weekday: "long" });
  const difficulty = t("difficulty {n}/7", { n: weekdayOf(date) });
  /** @param {string} [streak] */
  const drawAbout = (streak) => find("#today-about").replaceChildren(...withDots([day, streak]));
  const days = records.streak(LONG_STREAK);
  if (days < LONG_STREAK) drawAbout(inARowText(days) || difficulty);
  else {
    drawAbout();
    afterDrawing(() => drawAbout(inARowText(records.streak())));
  }
  drawWeek(find("#today .week"), records.weekOf(date), date);
  find("#save-streak").hidden = !records.canYesterdaySaveStreak();
  button("yesterday").setAttribute("href", addressOf(yesterdays));
}

/** @param {Context} state */
function drawNextRung(state) {
  const [{ listings, chapters }, rung] = [state.library.collection("ladder"), nextRung(state)];
  const { puzzle, chapter } = rung ?? listings[listings.length - 1];
  const { n, total } = solvedOf(state, rung && chapter ? chapter.listings : listings);
  const name = { puzzle: titleOf(state, puzzle) };
  const hasBegun = n > 0 || chapter !== chapters[0];
  const heading = hasBegun ? t("Go on: {puzzle}", name) : t("Begin: {puzzle}", name);
  find("#next-rung .picture").replaceChildren(pictureOf(puzzle));
  Object.assign(find("#next-rung h2 a"), {
    textContent: rung ? heading : t("The ladder is solved!"),
    href: rung ? addressOf(puzzle) : "#ladder",
  });
  const title = rung && chapter ? chapter.title : t("Ladder");
  setText(find("#rung-about"), t("{title}: {n} of {total}", { title, n, total }));
  findAs("#next-rung progress", HTMLProgressElement).value = n / total;
  const count = { n: chapters.length };
  setText(find("#next-rung .more"), tn("{n} chapter", "All {n} chapters", count));
}

/**
 * @param {string} view the one that the tile leads to
 * @param {Puzzle} puzzle
 * @param {string} about
 */
function drawTile(view, puzzle, about) {
  find(`#tiles [href="#${view}"] .picture`).replaceChildren(pictureOf(puzzle));
  setText(find(`#tiles [href="#${view}"] small`), about);
}

/** @param {Context} state */
function drawShapesTile(state) {
  const { listings } = state.library.collection("shapes");
  const shown = listings.find((shape) => !shape.isSolvedIn(state.store.records)) ?? listings[0];
  drawTile("shapes", shown.puzzle, t("{n} of {total}", solvedOf(state, listings)));
}

/** @param {Context} state */
function drawSetsTile(state) {
  const ids = state.store.sets.latestIds();
  const [inSet] = ids.length ? new OwnSet(state, ids[0]).puzzles : [];
  const about = ids.length ? tn("{n} set", "{n} sets", { n: ids.length }) : t("make one");
  drawTile("sets", inSet ?? state.library.collection("ladder").listings[1].puzzle, about);
}

/** @param {Context} state */
function drawCounts({ store, library }) {
  const { saves, records, boards } = store;
  const n = begunGames(saves, saves.ids(), library).filter((id) => isUnfinished(store, id)).length;
  setText(
    find('#rows [href="#games"] small'),
    n ? tn("{n} unfinished", "{n} unfinished", { n }) : t("none unfinished"),
  );
  const solved = store.countPuzzles(records.solvedIds());
  const { pegs } = bestOf(records.read(CLASSIC), Puzzle.classic(boards).goal);
  find('#rows [href="#progress"] small').replaceChildren(...withDots([
    tn("{n} solved", "{n} solved", { n: solved }),
    pegs !== undefined && t("best classic game: {n}", { n: pegs }),
  ]));
}
