// Plays back a game, such as a solution, on the board. The player's own game is not changed.

import { Game } from "../../core/game.js";
import { Puzzle } from "../../core/puzzle.js";
import { bringIntoView, button, find } from "../../ui/dom.js";
import { catchNextBack } from "../../ui/back-button.js";
import { page, state, TRANSIENT_DEFAULTS, update } from "../../ui/state.js";
import { announce } from "../../ui/announcer.js";
import { playbackText } from "../../ui/messages.js";
import { t } from "../../ui/i18n.js";

/** @import { Watching } from "../../ui/state.js" */

/**
 * The time from one jump to the next at each pace. The slowest leaves time to move a real peg.
 * @type {Record<string, number>}
 */
const PACES_MS = { slow: 4000, normal: 900, fast: 400 };

/**
 * Shows a game from where it stands to its end.
 * @param {Game} game
 * @param {string} title
 * @param {Partial<Pick<Watching, "plan" | "isFromEditor">>} [options]
 */
export function watch(game, title, { plan = null, isFromEditor = false } = {}) {
  const { verdicts, coachMessage } = state;
  const first = game.played;
  /** @type {Watching} */
  const mode = { name: "watching", game, first, plan, title, isFromEditor, running: false };
  update({ ...TRANSIENT_DEFAULTS, verdicts, coachMessage, mode });
  // If a link has just opened this playback, there is no game to go back to, so Back leaves the
  // page.
  if (!location.hash) catchNextBack();
  page.onWatch?.();
  announce(`${title} ${playbackText(mode)}`);
  button("play-pause").focus();
  bringIntoView(find("#board"));
}

/** @param {Watching} mode */
export function stopWatching({ game }) {
  update({ mode: { name: "playing" }, briefMessage: null, answerMessage: null });
  announce(game.jumps === state.game.jumps ? t("exploring") : t("broughtBack"));
  button("more").focus();
}

/**
 * @param {Watching} mode
 * @param {1 | -1} by
 */
export const step = (mode, by) => showStep(mode, mode.game.played + by, false);

/**
 * Goes to just before one of the jumps.
 * @param {Watching} mode
 * @param {number} index counted from the first jump that is watched
 */
export const goTo = (mode, index) => showStep(mode, mode.first + index, false);

/** @param {string} pace */
export function choosePace(pace) {
  state.store.settings.choose({ pace });
  update({ pace });
}

/**
 * The watched jumps as a game of their own, which starts where the playback does.
 * @param {Watching} mode
 */
export function lineWatched({ game: { history, goal, jumps }, first }) {
  return new Game(Puzzle.at(history[first], goal), { jumps: jumps.slice(first) });
}

/** @param {Watching} mode */
export function playOrPause(mode) {
  if (mode.running) update({ mode: { ...mode, running: false } });
  else showStep(mode, mode.game.canRedo ? mode.game.played + 1 : mode.first, true);
}

/**
 * @param {Watching} from
 * @param {number} count
 * @param {boolean} running
 */
function showStep(from, count, running) {
  const game = from.game.seek(Math.max(from.first, count));
  const mode = { ...from, game, running: running && game.canRedo };
  update({ mode, briefMessage: null });
  announce(playbackText(mode));
  if (!mode.running) return;
  // Any action in the meantime replaces the mode object, and that stops the playback.
  const goOn = () => state.mode === mode && showStep(mode, count + 1, true);
  setTimeout(goOn, PACES_MS[state.pace] ?? PACES_MS.normal);
}
