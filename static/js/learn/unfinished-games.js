// Keeps the game that the player has left unfinished in each step of a lesson.

import { UNSTORED_STEP } from "../core/attempt.js";
import { LESSON_GAMES, Saves } from "../store/saves.js";

/** @import { Game } from "../core/game.js" */

/** @param {import("../store/store.js").Store} store */
export const lessonGames = ({ storage, boards }) => new Saves(storage, boards, LESSON_GAMES);

/**
 * Stores a game that is not won, and returns it. If another page has stored a game of this step
 * meanwhile, the returned game can bring that one back.
 * @param {Saves} saves
 * @param {Game} game
 */
export function keepGame(saves, game) {
  if (game.isWon || game.puzzle.name === UNSTORED_STEP) return game;
  const other = saves.changedElsewhere(game.puzzle) && saves.load(game.puzzle).value;
  const kept = other ? game.replacing(other) : game;
  if (kept.jumps.length || kept.replaced) saves.save(kept);
  return kept;
}

/**
 * A step opens where its address says. If the player left another game of it unfinished, they can
 * bring that one back, as after Restart.
 * @param {Saves} saves
 * @param {Game} game
 */
export function withLeftGame(saves, game) {
  const left = saves.load(game.puzzle).value;
  if (!left) return game;
  if (game.played && left.playedJumps.join() === game.playedJumps.join()) return left;
  const opened = game.replacing(left);
  // Back can lead to an older address, too far into a game for the offer to be shown. The longer
  // of the two games is opened then.
  const hidesLonger = !opened.canBringBack && (opened.replaced?.played ?? 0) > game.played;
  return hidesLonger ? opened.bringBack() : opened;
}
