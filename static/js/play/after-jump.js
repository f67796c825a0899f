// What follows a jump once it is on show: its sound, and the server's check.

import { movesOf } from "../core/game.js";
import { verifyGame } from "../client/verify-game.js";
import { giveFeedback } from "../ui/feedback.js";
import { afterDrawing } from "../ui/dom.js";

/** @import { Play } from "./play.js" */

/**
 * @param {Play} play
 * @param {string} jump
 * @param {import("../ui/feedback.js").Switches} switches
 * @param {"small" | "big"} [celebration]
 */
export function afterJump(play, jump, switches, celebration) {
  const { game } = play;
  afterDrawing(() => {
    giveFeedback(switches, movesOf(game.playedJumps).at(-1)?.count ?? 1, celebration);
    verify(play, game, jump);
  });
}

/**
 * Has the server check a jump, or else the whole game. If the server disagrees and the player has
 * not played on, its version is taken.
 * @param {Play} play
 * @param {import("../core/game.js").Game} game
 * @param {string} [jump]
 */
export async function verify(play, game, jump) {
  const verified = await verifyGame(game, jump);
  const isStillThere = play.game.jumps === game.jumps && play.game.played === game.played;
  if (verified !== game && isStillThere) play.correct(verified);
}
