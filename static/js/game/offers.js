// Decides when to invite the player to the course, and what to suggest when a game has ended.

import { CLASSIC } from "../core/puzzle.js";

/** @import { Store } from "../store/store.js" */
/** @typedef {"course" | "backup" | "sound"} Offer */

/** The course is offered once the player has played this many classic games, and won none alone. */
const LOSSES_BEFORE_COURSE = 3;
/** A backup is suggested after this many solved puzzles or classic games, or with any set. */
const [SOLVED_BEFORE_BACKUP, GAMES_BEFORE_BACKUP] = [5, 10];

/**
 * Whether to invite the player to the course. Only a newcomer is invited, and only once. If the
 * invitation cannot be noted in storage it is not shown, because it would come back at each visit.
 * @param {Store} store
 */
export function inviteOnce({ settings, course, records }) {
  if (settings.read().invited || course.entry.text || records.ids().length) return false;
  settings.choose({ invited: true });
  return settings.entry.saveStatus === "saved";
}

/**
 * Each thing is offered only once, and never two at a time or during a big celebration.
 * @param {Store} store
 * @param {import("../core/game.js").Game} game one that has just been recorded
 * @param {import("../core/result.js").News} news
 * @returns {Offer | null}
 */
export function offerAfter(store, { puzzle, isWon, target }, { celebration }) {
  if (celebration === "big" || target) return null;
  const { settings, records, course, sets } = store;
  const { warned, sound } = settings.read();
  const games = store.classicResults.games.length;
  const needsCourse = puzzle.origin.id === CLASSIC && games >= LOSSES_BEFORE_COURSE &&
    !records.read(CLASSIC).unaided && !isWon && !course.done.length;
  if (needsCourse && settings.tellOnce("course")) return "course";
  const solved = () => store.countPuzzles(records.ids().filter((id) => records.read(id).solved));
  const hasMuchToLose = () =>
    games >= GAMES_BEFORE_BACKUP || isWon && solved() >= SOLVED_BEFORE_BACKUP ||
    sets.ids().length > 0;
  if (!warned && hasMuchToLose()) {
    settings.choose({ warned: true });
    return "backup";
  }
  return isWon && !sound && settings.tellOnce("sound") ? "sound" : null;
}
