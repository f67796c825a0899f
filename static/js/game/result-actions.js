// Plays the same puzzle again after a game has ended.

import { restart } from "./game-actions.js";
import { choose } from "../ui/settings-actions.js";
import { state, update } from "./state.js";

/** After a win with help, the coach is switched off, because the next star is for playing alone. */
export function playAgain() {
  if (state.game.isWon && !state.record.unaided) {
    choose({ coach: false });
    update({ coached: false });
  }
  restart();
}
