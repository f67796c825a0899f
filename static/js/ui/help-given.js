// What the coach says away from Play, as in the Solver, may help any of the player's games.

import { afterAnswer } from "../core/help.js";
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
 * @param {string[]} [shown] the line that is shown, if the answer is more than a verdict
 */
export function noteAnswer(store, puzzle, shown = []) {
  const [{ start, key }, game] = [puzzle, gameInPlay(store)];
  const [positions, showsJump] = [start.along(shown).map(({ key }) => key), shown.length > 0];
  const helped = afterAnswer(game, { positions, showsJump });
  if (helped !== game) store.savesOf(game.puzzle).save(helped);
  store.answers.notePosition(start);
  if (showsJump && key !== game.puzzle.key) store.answers.notePuzzles([puzzle]);
}
