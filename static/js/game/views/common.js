// What several views of the game have in common.

import { today } from "../../core/dates.js";
import { merged } from "../../core/record.js";
import { bestOf, isScore, resultOf } from "../../core/result.js";
import { t, tn } from "../../ui/i18n.js";
import { inARowText } from "../../ui/week.js";

/** @import { Marks } from "../../board/marks.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Buttons } from "../../ui/buttons.js" */
/** @import { Message } from "../../ui/message.js" */
/** @import { GameState } from "../state.js" */

/**
 * A screen reader is told a heading and its message together.
 * @param {string} heading
 * @param {Message} message
 * @returns {Message}
 */
export const outcomeOf = (heading, message) => ({
  ...message,
  spoken: `${heading}${/[.!]$/.test(heading) ? "" : "."} ${message.spoken ?? message.text}`,
});

/**
 * The heading of a game that has ended with a score.
 * @param {Game} game
 */
export const scoreText = ({ position }) =>
  tn("{n} peg left", "{n} pegs left", { n: position.pegs.size });

/**
 * Whether the ended game counts toward its puzzle's record. A second chance does not, and nor does
 * a game that someone else played.
 * @param {GameState} state
 */
export const countsForRecord = ({ game, lostGame }) => game.hasOwnResult && !lostGame;

/**
 * The puzzle's record with the ended game in it, even if that result could not be stored.
 * @param {GameState} state
 */
export const recordWithThisGame = (state) =>
  countsForRecord(state) ? merged(state.record, resultOf(state.game)) : state.record;

/**
 * The player's best in a puzzle, in words. It is empty if they have no score there.
 * @param {import("../../core/record.js").PuzzleRecord} record
 * @param {import("../../core/goal.js").Goal} goal
 */
export function bestText(record, goal) {
  const { pegs: n, unaidedPegs } = bestOf(record, goal);
  if (!n || goal.pegs > 1 || !(isScore(n, goal) || record.solved)) return "";
  return n === unaidedPegs ? t("Your best: {n}", { n }) : t("With help: {n}", { n });
}

/**
 * Whether the board is a triangle, and the player has yet to win on one.
 * @param {GameState} state
 */
export const isNewToSlants = ({ settings, game }) =>
  game.start.board.lattice === "triangular" && !settings.told.includes("slants");

/**
 * The marks of the package that is being played.
 * @param {import("../../core/plan.js").Plan | null} plan
 * @param {Game} game
 * @returns {Marks}
 */
export function packageMarks(plan, { position }) {
  const { block, helper } = plan?.packageAt(position) ?? {};
  return { block, helper: helper ?? [] };
}

/**
 * What More holds while the player's game is on the board.
 * @param {GameState} state
 * @returns {Buttons}
 */
export const gameMenu = ({ game, set }) => ({
  "solution": {},
  "review": { label: t("Review"), note: t("Find my mistakes") },
  "coach": {},
  "share": {},
  "add-to-set": {},
  "show-set": set?.placeOf(game.puzzle) ? { label: set.placeOf(game.puzzle) } : null,
});

/**
 * A date's week of daily puzzles, and the streak.
 * @param {GameState} state
 * @param {string} date
 */
export const weekOf = ({ store: { records } }, date) => ({
  days: records.weekOf(date),
  text: inARowText(records.streak()),
});

/**
 * An older daily puzzle always shows the way back to today's.
 * @param {GameState} state
 */
export function isOlderDaily({ game: { puzzle }, set }) {
  const { date } = puzzle.origin;
  return date !== null && date < today() && !set?.placeOf(puzzle);
}

/**
 * A game's jumps as a list. A press on one goes to the position after it.
 * @param {Game} game
 * @param {number[]} [mistakes] their numbers
 * @returns {import("../render/move-list.js").Item[]}
 */
export const jumpList = ({ jumps, played }, mistakes = []) =>
  jumps.map((jump, index) => ({
    name: jump,
    count: index + 1,
    isCurrent: index + 1 === played,
    isMistake: mistakes.includes(index + 1),
  }));
