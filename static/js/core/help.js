// Decides what counts as help.
//
// A game has had help once the coach has shown a jump from one of its positions, or has judged a
// position that its jumps led to.
//
// So it does not matter where the player asked. Whether the start can be won says nothing about how
// to win it, and is not help. Restart begins another game, which has had none.

/** @import { Game } from "./game.js" */
/** @import { Position } from "./position.js" */
/**
 * What the coach has told the player: the keys of the positions that it spoke of, and whether it
 * showed a jump from them or only judged them.
 * @typedef {{positions: string[], showsJump: boolean}} Answer
 */

/**
 * @param {Position} position
 * @returns {Answer}
 */
export const jumpFrom = ({ key }) => ({ positions: [key], showsJump: true });

/**
 * @param {Pick<Position, "key">[]} positions
 * @returns {Answer}
 */
export const verdictOn = (...positions) => ({
  positions: positions.map(({ key }) => key),
  showsJump: false,
});

/**
 * @param {Game} game
 * @param {Answer} answer
 */
const isHelp = ({ history }, { positions, showsJump }) =>
  history.slice(showsJump ? 0 : 1).some(({ key }) => positions.includes(key));

/**
 * The game once the player has had an answer. The game that Restart replaced is judged too, because
 * the player can bring it back. If the answer changes nothing, this returns the same game.
 * @param {Game} game
 * @param {Answer} answer
 */
export function afterAnswer(game, answer) {
  const own = game.unaided && isHelp(game, answer) ? game.helped() : game;
  const replaced = game.replaced?.unaided && game.bringBack();
  return replaced && isHelp(replaced, answer) ? own.withReplaced(replaced.helped()) : own;
}
