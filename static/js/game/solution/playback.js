// Plays back a game, such as a solution, on the board. The player's own game is not changed.

import { Game } from "../../core/game.js";
import { Puzzle } from "../../core/puzzle.js";
import { catchNextBack } from "../../ui/back-button.js";
import { copy, tryToCopy } from "../../ui/clipboard.js";
import { showDialog } from "../../ui/dialogs.js";
import { button, find, findAs, scrollToBoard } from "../../ui/dom.js";
import { writeGame } from "../../ui/game-to-text.js";
import { t } from "../../ui/i18n.js";
import { hasLinkToFollow } from "../address.js";
import { viewOf } from "../screens.js";
import { drawSheet } from "./print-solution.js";

/** @import { GameState } from "../state.js" */
/**
 * A game that is played back on the board, in place of the player's own.
 * @typedef {object} Watching
 * @property {Game} game
 * @property {number} first the index of the first jump that is watched
 * @property {import("../../core/plan.js").Plan | null} plan the packages of the watched jumps
 * @property {string} title
 * @property {"easiest" | "fewest" | null} line which solution it is, where there is a choice
 * @property {boolean} running whether the jumps are advancing by themselves
 */

/**
 * The time from one jump to the next at each pace. The slowest leaves time to move a real peg.
 * @type {Record<string, number>}
 */
const PACES_MS = { slow: 4000, normal: 900, fast: 400 };

/**
 * Shows a game from where it stands to its end. Whatever was on show comes back afterwards.
 * @param {GameState} state
 * @param {Game} game
 * @param {string} title
 * @param {Partial<Pick<Watching, "plan" | "line">>} [options]
 */
export function watch(state, game, title, { plan = null, line = null } = {}) {
  state.play.put({ game: state.game }); // this lets go of any peg
  show(state, { game, first: game.played, plan, title, line, running: false });
  // If a link has just opened this playback, there is no game to go back to, so Back leaves the
  // page.
  if (!hasLinkToFollow()) catchNextBack();
  button("play-pause").focus({ preventScroll: true });
  scrollToBoard();
}

/**
 * @param {GameState} state
 * @param {Watching} watching
 * @returns {import("../../ui/actions.js").Actions}
 */
export function playbackActions(state, watching) {
  const back = () => showStep(state, watching, watching.game.played - 1, false);
  const on = () => showStep(state, watching, watching.game.played + 1, false);
  const stop = () => stopWatching(state);
  return {
    "undo": back,
    "redo": on,
    "step-back": back,
    "step-on": on,
    "go-to": (count) => showStep(state, watching, Number(count), false),
    "play-pause": () => playOrPause(state, watching),
    "copy-solution": () => copySolution(state, watching),
    "print": () => {
      drawSheet(state);
      print();
    },
    "leave-solution": stop,
    "let-go": stop,
    "back": stop,
  };
}

/** @param {GameState} state */
function stopWatching(state) {
  const { watching, game, review, requests } = state;
  requests.question.renew();
  state.play.remark = null;
  state.update({ watching: null, answer: null, hint: null });
  const isSameGame = watching?.game.jumps === game.jumps;
  const text = isSameGame ? t("Redo steps through the game.") : t("Your game is back.");
  state.announce(review && viewOf(state).outcome?.spoken || text);
  button(review ? "close-review" : "more").focus({ preventScroll: true });
}

/**
 * @param {GameState} state
 * @param {Watching} watching
 */
function playOrPause(state, watching) {
  const { running, game, first } = watching;
  if (running) state.update({ watching: { ...watching, running: false } });
  else showStep(state, watching, game.canRedo ? game.played + 1 : first, true);
}

/**
 * @param {GameState} state
 * @param {Watching} from
 * @param {number} count
 * @param {boolean} running
 */
function showStep(state, from, count, running) {
  const game = from.game.seek(Math.max(from.first, count));
  const watching = { ...from, game, running: running && game.canRedo };
  show(state, watching);
  if (!watching.running) return;
  // Any action in the meantime replaces this object, and that stops the playback.
  const goOn = () => state.watching === watching && showStep(state, watching, count + 1, true);
  setTimeout(goOn, PACES_MS[state.settings.pace] ?? PACES_MS.normal);
}

/**
 * @param {GameState} state
 * @param {Watching} watching
 */
function show(state, watching) {
  state.play.remark = null;
  state.update({ watching, answer: null });
  const { text, spoken = text } = viewOf(state).message;
  state.announce(spoken);
}

/**
 * Copies the watched jumps as a game of their own, which starts where the playback does.
 * @param {GameState} state
 * @param {Watching} watching
 */
async function copySolution(state, { game: { history, goal, jumps }, first }) {
  const field = findAs("#solution-text", HTMLTextAreaElement);
  field.value = writeGame(new Game(Puzzle.at(history[first], goal), { jumps: jumps.slice(first) }));
  if (await tryToCopy(field.value)) return state.play.sayBriefly(t("Copied."));
  showDialog("solution-copy");
  await copy(field, find("#solution-status"));
}
