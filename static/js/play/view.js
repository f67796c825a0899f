// A view is what one state of a screen shows, and what is said of it. Each page has one function
// that chooses its view.

import { sentences, tn } from "../ui/i18n.js";

/** @import { Message } from "../ui/message.js" */
/**
 * @typedef {object} View
 * @property {Message} message
 * @property {Message | null} [outcome] how the game stands, if there is more to say than its pegs
 * @property {import("../ui/buttons.js").Buttons} buttons
 * @property {import("../board/marks.js").Marks} marks
 * @property {import("../core/game.js").Game} [game] what the board shows, if not the player's game
 * @property {(hole: string) => string} [describe] says what is in a hole, if not as in a game
 * @property {boolean} [isLocked] no jump can be played or typed
 * @property {string} [status] the `data-status` hook, if it is not that of the player's game
 */

/**
 * What a screen reader is told of a change of the game.
 * @param {import("./play.js").Change} change
 * @param {View} view the view after the change
 */
export function spokenAfter({ game, notice, announcement }, { outcome }) {
  const n = game.position.pegs.size;
  const count = (announcement || notice) && tn("{n} peg left.", "{n} pegs left.", { n });
  return sentences(notice, announcement, outcome?.spoken ?? outcome?.text ?? count);
}
