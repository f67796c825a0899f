// Watching a game on the board. The player's own waits, untouched.

import { bringIntoView, button, find } from "./dom.js";
import { CLEAR, state, update } from "./state.js";
import { announce } from "./voice.js";
import { stepOf } from "./wording.js";
import { t } from "./words.js";

/** @import { Game } from "../core/game.js" */
/** @import { Watching } from "./state.js" */

const STEP_MS = 900;

/** From where the game stands to its end. @param {Game} game @param {string} title @param {Watching["plan"]} [plan] */
export function watch(game, title, plan = null) {
  const { verdicts, remark } = state;
  /** @type {Watching} */
  const mode = { name: "watching", game, first: game.played, plan, title, running: false };
  update({ ...CLEAR, verdicts, remark, mode });
  announce(`${title} ${stepOf(mode)}`);
  button("play-pause").focus();
  bringIntoView(find("#board"));
}

/** @param {Watching} mode */
export function stopWatching({ game }) {
  update({ mode: { name: "playing" }, aside: null, answer: null });
  announce(game.jumps === state.game.jumps ? t("exploring") : t("broughtBack"));
  button("more").focus();
}

/** @param {Watching} mode @param {1 | -1} by */
export const step = (mode, by) => go(mode, mode.game.played + by, false);

/** @param {Watching} mode @param {number} index of its first jump in the plan */
export const goToPackage = (mode, index) => go(mode, mode.first + index, false);

/** @param {Watching} mode */
export function playOrPause(mode) {
  if (mode.running) update({ mode: { ...mode, running: false } });
  else go(mode, mode.game.canRedo ? mode.game.played + 1 : mode.first, true);
}

/** @param {Watching} from @param {number} count @param {boolean} running */
function go(from, count, running) {
  const game = from.game.seek(Math.max(from.first, count));
  const mode = { ...from, game, running: running && game.canRedo };
  update({ mode, aside: null });
  announce(stepOf(mode));
  // Anything done in the meantime has made another mode, and so ends the run.
  if (mode.running) setTimeout(() => state.mode === mode && go(mode, count + 1, true), STEP_MS);
}
