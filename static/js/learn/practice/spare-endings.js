// Keeps the next fresh ending ready. Making one takes a tenth of a second or more, so a Web Worker
// does that while the player is thinking, for each level that they may be at next.

import { ONE_PEG } from "../../core/goal.js";
import { linksToImages } from "../../core/practice/exercises.js";
import { FIRST_LEVEL, standingAfter } from "../../core/practice/level.js";
import { pickFrom } from "../../core/random.js";
import { SCRIPTS } from "../../client/server-client.js";
import { boards, startFrom } from "../../ui/boards.js";
import { readPlan } from "../plan-outline.js";
import { linkToFreshEnding } from "./fresh-endings.js";

/** @import { Practice } from "../../store/practice.js" */

/** A newcomer has no spare ending yet, and should not have to wait for one. */
const FIRST_ENDING = { pegs: ["c3", "f3", "d4", "d5"], jumps: ["d5-d3", "c3-e3", "f3-d3"] };

/** @type {Worker | undefined} */
let worker;
/**
 * The levels that the worker has been asked for, and has not yet answered.
 * @type {Set<number>}
 */
const waiting = new Set();

const english = () => startFrom({ board: "english" }).board;

/**
 * A fresh ending at the player's level. If none is ready, it is made here.
 * @param {Practice} practice
 * @returns {import("../../core/practice/round.js").Exercise}
 */
export function takeEnding(practice) {
  const stored = practice.read();
  const level = Math.floor(stored.level);
  const spare = stored.spares.find((each) => each.level === level && readPlan(boards, each.link));
  practice.change(({ spares }) => ({ spares: spares.filter((each) => each.level !== level) }));
  const isNewcomer = level === FIRST_LEVEL && !stored.days.length;
  const link = isNewcomer
    ? linkToFirstEnding()
    : spare?.link ?? linkToFreshEnding(english(), level, Math.random);
  return { kind: "ending", link, level };
}

function linkToFirstEnding() {
  const start = startFrom({ board: "english", start: FIRST_ENDING.pegs });
  return pickFrom(linksToImages({ start, goal: ONE_PEG, jumps: FIRST_ENDING.jumps }), Math.random);
}

/** @param {Practice} practice */
export function prepareEndings(practice) {
  const stored = practice.read();
  const standings = [standingAfter(stored, true), standingAfter(stored, false), stored];
  for (const level of standings.map((standing) => Math.floor(standing.level))) {
    if (waiting.has(level) || stored.spares.some((spare) => spare.level === level)) continue;
    waiting.add(level);
    worker ??= startWorker(practice);
    worker.postMessage({ board: english(), level });
  }
}

/** @param {Practice} practice */
function startWorker(practice) {
  const started = new Worker(new URL("pages/endings-worker.js", SCRIPTS), { type: "module" });
  started.onmessage = ({ data: spare }) => {
    waiting.delete(spare.level);
    practice.change(({ spares }) => ({ spares: [...spares, spare] }));
  };
  return started;
}
