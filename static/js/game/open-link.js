// Opens a game that comes from a link or from pasted text. It never replaces a game of the player's
// own.

import { today } from "../core/dates.js";
import { Game } from "../core/game.js";
import { readLink } from "../core/link.js";
import { Puzzle } from "../core/puzzle.js";
import { MAX_PUZZLES, MAX_TITLE, readSetLink } from "../core/set-link.js";
import { ask } from "../client/ask.js";
import { RequestError } from "../client/server-client.js";
import { boards } from "../ui/boards.js";
import { t } from "../ui/i18n.js";
import { open } from "./game-actions.js";
import { watch } from "./solution/playback.js";

/** @import { GameState } from "./state.js" */

/**
 * @param {string[]} jumps
 * @param {string[]} others
 */
const areSameJumps = (jumps, others) => jumps.join() === others.join();

/** @param {string} link */
export function gameOfLink(link) {
  const read = readLink(boards, link);
  if (typeof read !== "string") return read;
  throw new RequestError({
    code: read,
    message: read === "newer"
      ? t("This link is from a newer version. Your own game is unchanged.")
      : t("This link is damaged or cut short. Your own game is unchanged."),
  });
}

/** @param {string} link */
export function setOfLink(link) {
  const read = readSetLink(boards, link);
  if (typeof read !== "string") return read;
  const tooLarge = t(
    "This set is too large: the limits are {puzzles} puzzles, and a title of {characters} characters. Your own game is unchanged.",
    { puzzles: MAX_PUZZLES, characters: MAX_TITLE },
  );
  const texts = {
    "damaged": t("This link is damaged or cut short. Your own game is unchanged."),
    "newer": t("This link is from a newer version. Your own game is unchanged."),
    "too large": tooLarge,
  };
  throw new RequestError({ code: read, message: texts[read] });
}

/**
 * Finds out whether a start and a goal are a figure or a daily puzzle. If they are neither, or the
 * request fails, the result is the plain puzzle with that start and goal.
 * @param {Pick<Game, "start" | "goal">} shared
 */
export async function identify({ start, goal }) {
  const plain = Puzzle.at(start, goal);
  if (plain.kind !== "custom" || goal.exactly) return plain;
  try {
    const { figure, daily } = await ask("identify", { body: { ...start.game(), date: today() } });
    return figure ? Puzzle.figure(figure, start) : daily ? Puzzle.daily(daily, start) : plain;
  } catch (error) {
    if (error instanceof RequestError) return plain;
    throw error;
  }
}

/**
 * @param {GameState} state
 * @param {Puzzle} puzzle
 * @param {string[]} jumps
 */
export function openReceivedGame(state, puzzle, jumps) {
  const { saves } = state.store;
  const { value, fault } = saves.entry(puzzle).read();
  const own = value ?? new Game(puzzle);
  if (!jumps.length || areSameJumps(jumps, own.playedJumps)) return open(state, puzzle);
  // If the player has no game here to lose, and most of the received game is still to be played,
  // it becomes their own.
  const received = new Game(puzzle, { jumps, time: Date.now() });
  const isJustBegun = puzzle.leavesMostAfter(jumps.length) && !received.isOver;
  if (!fault && !own.jumps.length && !own.replaced && isJustBegun) {
    saves.save(received);
    return open(state, puzzle);
  }
  const game = sharedGameFor(state, puzzle, jumps).seek(jumps.length);
  saves.save((game.status === "won" ? game.seek(0) : game).withTimes({ time: Date.now() }));
  return openOrReplay(state, game.puzzle);
}

/**
 * The saved copy of a shared game if it still has these jumps, and otherwise a new copy with a free
 * id.
 * @param {GameState} state
 * @param {Puzzle} puzzle
 * @param {string[]} jumps
 */
function sharedGameFor(state, puzzle, jumps) {
  for (let copy = 1;; copy++) {
    const shared = puzzle.shared(jumps, copy);
    const game = state.store.saves.entry(shared).read().value ?? new Game(shared, { jumps });
    if (areSameJumps(game.jumps, jumps)) return game;
  }
}

/**
 * Opens a puzzle. If its game is a win that someone else played, it is shown as a playback.
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
export function openOrReplay(state, puzzle) {
  const saved = state.store.saves.entry(puzzle).read().value;
  const end = saved?.seek(Infinity);
  const isAnothersWin = end?.isWon && end.sharedJumpCount === end.played && !saved?.played;
  open(state, puzzle);
  if (isAnothersWin) watch(state, state.game, t("A winning game, from the start."));
}
