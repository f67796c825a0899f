// Keeps the next fresh ending ready. Making one takes a tenth of a second or more, so a Web Worker
// does that while the player is thinking, for each level that they may be at next.

import { ONE_PEG } from "../../core/goal.js";
import { readLink } from "../../core/link.js";
import { linksToImages } from "../../core/practice/exercises.js";
import { FIRST_LEVEL, standingAfter, TOP_LEVEL } from "../../core/practice/level.js";
import { pickFrom } from "../../core/random.js";
import { begunGames } from "../../store/begun-games.js";
import { boards, startFrom } from "../../ui/boards.js";
import { readPlan } from "../plan-outline.js";
import { askLearnWorker } from "../worker-client.js";
import { linkToFreshEnding, patternOf } from "./fresh-endings.js";

/** @import { Store } from "../../store/store.js" */
/** @import { Exercise } from "../../core/practice/round.js" */

/** The other boards that have endings, each up to the level for which it has hard enough ones. */
const TOP_LEVEL_ON = { french: TOP_LEVEL, triangle: 8 };

/** A newcomer has no spare ending yet, and should not have to wait for one. */
const FIRST_ENDING = { pegs: ["c3", "f3", "d4", "d5"], jumps: ["d5-d3", "c3-e3", "f3-d3"] };

/**
 * The levels that the worker has been asked for, and has not yet answered.
 * @type {Set<number>}
 */
const waiting = new Set();

/**
 * Whether the player has a record, a refresher or a begun game on a board.
 * @param {Store} store
 * @param {string} board its id
 */
function playsOn({ saves, records, practice }, board) {
  const namesBoard = (/** @type {string} */ id) => id.split(/[:.]/).includes(board);
  const refreshers = practice.read().refreshers.map(({ id }) => id);
  // There may be thousands of saves, so only those of this board are read.
  return [...records.ids(), ...refreshers].some(namesBoard) ||
    begunGames(saves, saves.ids().filter(namesBoard), null).length > 0;
}

/**
 * The board for an ending. If the player also plays on other boards, half of the endings are on those.
 * @param {Store} store
 * @param {number} level
 */
function boardFor(store, level) {
  const played = Object.entries(TOP_LEVEL_ON)
    .filter(([board, top]) => level <= top && playsOn(store, board));
  const isOther = played.length > 0 && Math.random() < 0.5;
  return startFrom({ board: isOther ? pickFrom(played, Math.random)[0] : "english" }).board;
}

/**
 * A fresh ending at the player's level. If none is ready, it is made here.
 * @param {Store} store
 * @param {Exercise[]} earlier the round's, which it must not repeat
 * @returns {Exercise}
 */
export function takeEnding(store, earlier) {
  const stored = store.practice.read();
  const level = Math.floor(stored.level);
  const seen = patternsIn(earlier);
  const spare = spareFor(stored, level, seen);
  store.practice.setSpare(level);
  const isNewcomer = level === FIRST_LEVEL && !stored.days.length;
  const link = isNewcomer
    ? linkToFirstEnding()
    : spare ?? linkToFreshEnding(boardFor(store, level), level, Math.random, seen);
  return { kind: "ending", link, level };
}

/** @param {string} link */
const startOf = (link) =>
  /** @type {import("../../core/link.js").Shared} */ (readLink(boards, link)).start;

/**
 * The link of a level's spare ending, unless it is unreadable or has one of these patterns.
 * @param {import("../../store/practice.js").Stored} stored
 * @param {number} level
 * @param {string[]} seen
 */
const spareFor = ({ spares }, level, seen) =>
  spares.filter((spare) => spare.level === level).map(({ link }) => link)
    .find((link) => readPlan(boards, link) && !seen.includes(patternOf(startOf(link))));

/** @param {Exercise[]} exercises */
const patternsIn = (exercises) => exercises.map(({ link }) => patternOf(startOf(link)));

function linkToFirstEnding() {
  const start = startFrom({ board: "english", start: FIRST_ENDING.pegs });
  return pickFrom(linksToImages({ start, goal: ONE_PEG, jumps: FIRST_ENDING.jumps }), Math.random);
}

/**
 * @param {Store} store
 * @param {Exercise[]} earlier the round's, which the next ending must not repeat
 */
export function prepareEndings(store, earlier) {
  const [stored, seen] = [store.practice.read(), patternsIn(earlier)];
  const standings = [standingAfter(stored, true), standingAfter(stored, false), stored];
  for (const level of standings.map((standing) => Math.floor(standing.level))) {
    if (waiting.has(level) || spareFor(stored, level, seen)) continue;
    waiting.add(level);
    askLearnWorker({ task: "ending", board: boardFor(store, level), level, seen }).then((link) => {
      waiting.delete(level);
      if (link) store.practice.setSpare(level, link);
    });
  }
}
