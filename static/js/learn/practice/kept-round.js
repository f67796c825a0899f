// Keeps the round in the tab's sessionStorage, so that it lasts through a reload.

import { MINUTE_MS } from "../../core/dates.js";
import { readLink } from "../../core/link.js";
import { orNull } from "../../core/or-null.js";
import { boards } from "../../ui/boards.js";
import { setHash } from "../../ui/places.js";
import { writeStretches } from "../planning/plan-link.js";

/** @typedef {{jumps?: string[], stretches?: string}} Progress */

const KEY = "peg-solitaire:round";
const ROUND_LASTS_MS = 6 * 60 * MINUTE_MS;
/**
 * The address ends with this while a round's summary is on show. A reload or a change of language
 * then shows the summary again, whereas a link to Practice begins a new round.
 */
const SUMMARY = "#done";

/** @param {import("./practice-state.js").PracticeState} state */
export function keepRound({ round, game, planner }) {
  const stretches = planner ? writeStretches(planner.plan.stretches) : undefined;
  const kept = { round, jumps: game.playedJumps, stretches };
  orNull(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
  setHash(round.isOver ? SUMMARY : "");
}

/**
 * The round that this tab had last, with the progress in its last exercise. It is null unless the round
 * was begun lately, and is unfinished or has its summary in the address.
 * @returns {{round: import("../../core/practice/round.js").Round} & Progress | null}
 */
export const keptRound = () =>
  orNull(() => {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    const { exercises, time, isOver } = kept.round;
    // The round has no version, so one that another release has kept may not be readable.
    const isReadable = typeof readLink(boards, exercises.at(-1).link) !== "string";
    const isRecent = Math.abs(Date.now() - time) < ROUND_LASTS_MS;
    return isReadable && isRecent && (!isOver || location.hash === SUMMARY) ? kept : null;
  });
