// What the player is asked to do. A start that was set up may be impossible to win, so the coach is
// asked about it as soon as it opens, and no aim is named until the answer has come.

import { Game } from "../core/game.js";
import { consult, outlookCacheOf, perfectScore } from "../client/coach-client.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { betterStarts } from "../ui/outlook-texts.js";
import { ignoreRequestError } from "../ui/request-errors.js";

/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { Context } from "./context.js" */

/**
 * For each puzzle that the coach has been asked about, by its key: the request while it runs, and
 * "over" once it has been answered or has failed.
 * @type {Map<string, Promise<void> | "over">}
 */
const questions = new Map();

/** @param {Pick<Puzzle, "start" | "goal">} puzzle */
const startOutlook = (puzzle) => outlookCacheOf(puzzle).outlook(puzzle.start);

/**
 * The game's own puzzles can all be won, so the coach need not be asked about them.
 * @param {Context} state
 * @param {Puzzle} puzzle
 */
function isKnownWinnable(state, puzzle) {
  const [{ start, goal, origin, key }, outlook] = [puzzle, startOutlook(puzzle)];
  const isUsual = start.isUsualStart && !goal.exactly;
  return isUsual || origin.date || puzzle.isSecondChance || state.library.hasKey(key) ||
    outlook && goal.isInReach(outlook);
}

/**
 * Whether the page has yet to find out if a puzzle can be won.
 * @param {Context} state
 * @param {Puzzle} puzzle
 */
export function isInQuestion(state, puzzle) {
  const { start, goal, key } = puzzle;
  const isKnown = isKnownWinnable(state, puzzle) || startOutlook(puzzle) ||
    start.isLostStart && !goal.exactly;
  const isPlayable = goal.jumpsFrom(start) > 0 && start.legal.length > 0;
  return !isKnown && isPlayable && questions.get(key) !== "over";
}

/**
 * Asks the coach about the starts that are in question. That is not help. The server limits how
 * many searches run at once, so it is asked about one at a time.
 * @param {Context} state
 * @param {Puzzle[]} puzzles
 */
export async function askAboutStarts(state, puzzles) {
  for (const puzzle of puzzles) {
    if (!isInQuestion(state, puzzle)) continue;
    const question = questions.get(puzzle.key) ?? ask(puzzle);
    questions.set(puzzle.key, question);
    await question;
  }
}

/** @param {Puzzle} puzzle */
async function ask(puzzle) {
  const { signal } = new AbortController();
  await consult("hint", new Game(puzzle), signal).catch(ignoreRequestError);
  questions.set(puzzle.key, "over");
}

/** @param {Game} game */
function isHopeless(game) {
  const outlook = startOutlook(game);
  return perfectScore(game) !== undefined || outlook && game.goal.isInReach(outlook) === false;
}

/**
 * If a game's start cannot be won, the sentences that say so, and what to play for instead.
 * @param {Game} game
 */
export function hopelessText(game) {
  if (!isHopeless(game)) return "";
  if (game.goal.exactly) return t("The goal cannot be reached from this position.");
  const n = perfectScore(game);
  return n
    ? tn(
      "This start cannot be won, so try to leave just {n} peg.",
      "This start cannot be won, so try to leave just {n} pegs.",
      { n },
    )
    : sentences(t("This start cannot be won."), t("Leave as few pegs as you can."));
}

/**
 * What is wrong with a game that has not begun, if it takes no coach to see that.
 * @param {Game} game
 */
export function unplayableText(game) {
  const { status, goal, position, played } = game;
  if (played) return "";
  if (goal.exactly && position.pegs.size <= goal.pegs) {
    return t("The start needs more pegs than the goal.");
  }
  if (status !== "playing") return t("No peg can jump in this position.");
  const better = !goal.exactly && betterStarts(position);
  return better ? sentences(hopelessText(game), better) : "";
}

/**
 * The aim in one sentence. It is empty while the start is in question.
 * @param {Context} state
 * @param {Game} game
 */
export function aimText(state, game) {
  const [{ goal, puzzle }, perfect] = [game, perfectScore(game)];
  if (isInQuestion(state, puzzle)) return "";
  if (perfect) {
    return tn("Try to leave just {n} peg.", "Try to leave just {n} pegs.", { n: perfect });
  }
  if (!goal.exactly) {
    return isKnownWinnable(state, puzzle)
      ? t("Leave just one peg.")
      : t("Leave as few pegs as you can.");
  }
  if (isHopeless(game)) return hopelessText(game);
  return tn(
    "Leave just one peg, on {hole}: the marked hole.",
    "Leave a peg on each of the {n} marked holes, and no others.",
    { n: goal.pegs, hole: goal.holes[0] },
  );
}

/**
 * Whether the aim is the usual one: a win with one peg anywhere, which is known to be possible.
 * @param {Context} state
 * @param {Game} game
 */
export const isForOnePeg = (state, { goal, puzzle }) =>
  !goal.exactly && isKnownWinnable(state, puzzle);

/**
 * Describes an exact goal. The text is empty for one peg anywhere.
 * @param {import("../core/goal.js").Goal} goal
 */
export const goalText = ({ exactly, pegs, holes }) =>
  exactly
    ? tn("Goal: one peg, on {holes}.", "Goal: {n} pegs, on {holes}.", {
      n: pegs,
      holes: holes.join(", "),
    })
    : "";

/**
 * Whether a game is won, or has left as few pegs as a start that cannot be won allows.
 * @param {Game} game
 */
export const isSuccess = (game) =>
  game.isWon || game.hasEnded && game.position.pegs.size === perfectScore(game);
