// Notes what the coach has said in the Solver, because it may help one of the player's games.

import { afterAnswer, jumpFrom, verdictOn } from "../core/help.js";
import { Puzzle } from "../core/puzzle.js";

/** @import { Store } from "../store/store.js" */

/**
 * The game that is on the board in Play: the open puzzle's, or its second chance.
 * @param {Store} store
 */
export function gameInPlay({ openGame, settings, secondChances }) {
  const chance = settings.read().secondChance &&
    secondChances.saves.entry(Puzzle.idOfSecondChance(openGame)).read().value;
  return chance || openGame;
}

/**
 * An answer may help the open game, another saved one, or the puzzle's own when that is played.
 * @param {Store} store
 * @param {Puzzle} puzzle
 * @param {boolean} showsJump
 */
export function noteAnswer(store, puzzle, showsJump) {
  const [{ start, key }, game] = [puzzle, gameInPlay(store)];
  const helped = afterAnswer(game, showsJump ? jumpFrom(start) : verdictOn(start));
  if (helped !== game) store.savesOf(game.puzzle).save(helped);
  store.answers.notePosition(start);
  if (showsJump && key !== game.puzzle.key) store.answers.notePuzzles([puzzle]);
}
