// The ways to go on from a game that has ended: its ending again, or the same puzzle again.

import { Game } from "../core/game.js";
import { Puzzle } from "../core/puzzle.js";
import { betterEndingOf } from "../core/result.js";
import { consult, outlooksOf, perfectScore, review } from "../client/coach-client.js";
import { announce, onRequestError, say } from "./announcer.js";
import { askCoach } from "./coach-actions.js";
import { scrollToBoard } from "./dom.js";
import { change, restart, syncWithOtherTabs } from "./game-actions.js";
import { sentences, t } from "./i18n.js";
import { perfectText, whyUnsure } from "./messages.js";
import { targetText } from "./result-messages.js";
import { choose } from "./settings-actions.js";
import { state, update } from "./state.js";

/** With this many pegs or fewer the coach is exact and quick on every board, offline too. */
const SMALL_POSITION = 16;

export function playEndingAgain() {
  if (!state.game.hasEnded) return;
  askCoach(async (game, signal) => {
    const ending = missedEnding(game) ?? await findBetterEnding(game, signal);
    if (syncWithOtherTabs()) return;
    if (!ending) return say({ text: noEndingText(game) }, { hasNoBetterEnding: true });
    const replayed = game.replayEnding(ending);
    change(replayed, { announcement: targetText(replayed, ending.target) });
    scrollToBoard();
  });
}

/**
 * A player who has missed their target gets the same ending again.
 * @param {Game} game
 */
function missedEnding({ ending, target, goal, position }) {
  return target && (goal.exactly || position.pegs.size > target) ? ending : undefined;
}

/**
 * Nearly every game has a better ending among its last jumps. So those are reviewed first, which
 * spares a long search of the opening.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function findBetterEnding(game, signal) {
  const firstSmall = Math.max(0, game.start.pegs.size - SMALL_POSITION);
  for (const from of new Set([firstSmall, 0])) {
    if (from >= game.played) continue;
    const jumps = game.playedJumps.slice(from);
    await review(new Game(Puzzle.at(game.history[from], game.goal), { jumps }), signal);
    const ending = betterEndingOf(game, outlooksOf(game));
    if (ending && ending.from >= from) return ending;
  }
  // A review searches less widely than a hint, and may have missed a line from the start.
  await consult("hint", game.seek(0), signal);
  return betterEndingOf(game, outlooksOf(game));
}

/** @param {Game} game */
function noEndingText(game) {
  const [atStart] = outlooksOf(game);
  const isNeverPossible = game.goal.exactly && atStart && game.goal.isInReach(atStart) === false;
  if (isNeverPossible) return t("goalNeverPossible");
  if (game.position.pegs.size === perfectScore(game)) {
    return sentences(t("wellPlayed"), perfectText(game));
  }
  return sentences(t("noBetterEnding"), whyUnsure());
}

/** After a win with help, the coach is switched off, because the next star is for playing alone. */
export function playAgain() {
  if (state.game.isWon && !state.record.unaided) {
    choose({ coach: false });
    update({ coached: false });
  }
  restart();
}

/**
 * The starts that the coach has been asked about.
 * @type {Set<string>}
 */
const askedStarts = new Set();

/**
 * A position that the player has set up may be impossible to win, and its best result is then the
 * target. A large position is asked about only once its game has ended, because that takes a search.
 */
export async function findPerfectScore() {
  const { game, library, outlooks: [known] } = state;
  const { puzzle, start, goal } = game;
  const isSetUp = puzzle.origin.kind === "custom" && !goal.exactly && !library?.listingOf(puzzle);
  const isTime = game.hasEnded ? !game.isWon : !game.isOver && start.pegs.size <= SMALL_POSITION;
  if (!isSetUp || !isTime || known || askedStarts.has(start.key)) return;
  askedStarts.add(start.key);
  await consult("hint", game.seek(0), new AbortController().signal).catch(onRequestError(() => {}));
  const now = state.game;
  if (now.puzzle !== puzzle || !perfectScore(now)) return;
  update({ outlooks: outlooksOf(now) });
  announce(sentences(t("hopeless"), perfectText(now)));
}
