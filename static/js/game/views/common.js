// What several views of the game have in common.

import { merged } from "../../core/record.js";
import { bestOf, isScore, resultOf } from "../../core/result.js";
import { isolated, t, tn } from "../../ui/i18n.js";
import { inARowText } from "../../ui/week.js";
import { subtitleOf, titleOf } from "../../library/titles.js";

/** @import { Marks } from "../../board/marks.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Buttons } from "../../ui/buttons.js" */
/** @import { Message } from "../../ui/message.js" */
/** @import { GameState } from "../state.js" */

/**
 * A view's own message gives way to whatever the player has just been told.
 * @param {GameState} state
 * @param {Message} own
 */
export const latestMessage = ({ play, answer }, own) => play.remark ?? answer ?? own;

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
 * @param {GameState} state
 * @param {Game} game
 */
export const namesOf = (state, { puzzle }) => ({
  name: titleOf(state, puzzle),
  detail: state.set?.numberOf(puzzle) ? isolated(state.set.title) : subtitleOf(state, puzzle),
});

/**
 * The heading of a game that is being played: its number of pegs.
 * @param {Game} game
 */
export const pegCountOf = ({ position: { pegs: { size: n } } }) => ({
  large: String(n),
  small: tn("peg", "pegs", { n }),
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
 * @param {Game} game
 */
export const isNewToSlants = ({ settings }, { start }) =>
  start.board.lattice === "triangular" && !settings.told.includes("slants");

/**
 * The marks of a plan's current package, and the lines that pegs jump along where they are needed.
 * @param {GameState} state
 * @param {Game} game
 * @param {import("../../core/plan.js").Plan | null} [plan]
 * @returns {Marks}
 */
export function guidingMarks(state, game, plan) {
  const { block, helper } = plan?.packageAt(game.position) ?? {};
  // Only its lines tell a board with diagonal jumps from one without.
  const guides = game.start.board.lattice === "diagonal" || isNewToSlants(state, game);
  return { block, helper: helper ?? [], guides };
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
 * The switch under More that lists the jumps on a narrow screen. A wide one lists them unasked.
 * @param {GameState} state
 */
export const listButton = ({ isListAsked }) => ({
  label: isListAsked ? t("Hide the list of jumps") : t("Show the list of jumps"),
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
export function isOlderDaily({ game: { puzzle }, day, set }) {
  const { date } = puzzle.origin;
  return date !== null && date < day.today && !set?.placeOf(puzzle);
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
