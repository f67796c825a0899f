// The actions that change the player's game. Each change is saved, shown and announced.

import { Game } from "../core/game.js";
import { afterAnswer } from "../core/help.js";
import { newsOf } from "../core/result.js";
import { outlooksOf, perfectScore } from "../client/coach-client.js";
import { sentences, t } from "../ui/i18n.js";
import { gameSavedText } from "../ui/save-status.js";
import { choose } from "../ui/settings-actions.js";
import { spokenAfter } from "../play/view.js";
import { offerAfter } from "./offers.js";
import { titleOf } from "./puzzle-titles.js";
import { viewOf } from "./screens.js";
import { goalText, statusMessage } from "./status-messages.js";

/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { Change } from "../play/play.js" */
/** @import { GameState } from "./state.js" */
/**
 * @typedef {object} Causes
 * @property {boolean} [isOpened] another puzzle has been opened
 * @property {boolean} [isRestart]
 * @property {boolean} [isCorrection] a jump was played in place of a mistake that was on show
 * @property {boolean} [isFromOtherTab]
 */
/** @typedef {Change & Causes} GameChange */

/**
 * Opens a puzzle's saved game, or a new game if it has none.
 * @param {GameState} state
 * @param {Puzzle} puzzle
 * @param {string} [notice]
 */
export function open(state, puzzle, notice) {
  const { saves, settings, records } = state.store;
  const { value, fault } = saves.load(puzzle);
  // Opening any other puzzle leaves the set.
  const set = state.set?.placeOf(puzzle) ? state.set : null;
  settings.choose({ puzzle: puzzle.id, set: set?.id });
  records.noteOpened(puzzle.origin);
  change(state, {
    game: value ?? new Game(puzzle, { time: Date.now() }),
    announcement: sentences(titleOf(state, puzzle).replace(/\.?$/, "."), goalText(puzzle.goal)),
    notice: fault ? faultText(fault) : notice,
    isOpened: true,
  }, { set, isOpen: true });
}

/**
 * Makes a change that comes from the board, unless another tab has changed the game first.
 * @param {GameState} state
 * @param {Change} wanted
 */
export function acceptChange(state, wanted) {
  if (syncWithOtherTabs(state)) return;
  if (wanted.jump) return playJump(state, wanted.jump, wanted.announcement);
  if (wanted.isOverruled) state.store.saves.entry(wanted.game.puzzle).setAside();
  change(state, wanted, wanted.isBrowsing ? keptWhileBrowsing(state) : {});
}

/**
 * @param {GameState} state
 * @param {string} jump
 * @param {string} [announcement]
 */
function playJump(state, jump, announcement) {
  noteAnswers(state, ...state.store.answers.takeFor(state.game));
  const played = state.game.play(jump).withTimes({ time: Date.now() });
  const { game, ...result } = played.hasOwnResult ? recordResult(state, played) : { game: played };
  const kept = { plan: state.plan, reason: game.isOver ? null : lastingReason(state) };
  const isCorrection = state.mistake !== null;
  change(state, { game, jump, announcement, isCorrection }, {
    hasJumped: true,
    ...kept,
    ...result,
  });
}

/**
 * Returns the game to save, and what to tell the player.
 * @param {GameState} state
 * @param {Game} ended
 */
function recordResult({ store }, ended) {
  const news = newsOf(ended, store.records.read(ended.puzzle.origin.id), perfectScore(ended));
  const game = store.noteResult(ended);
  // The lines that pegs jump along are drawn until the first win on a triangle.
  if (game.isWon && game.start.board.lattice === "triangular") store.settings.tellOnce("slants");
  return { game, news, offer: offerAfter(store, game, news) };
}

/**
 * The colours stay on the board from jump to jump, so that the player can try the proof out.
 * @param {GameState} state
 */
const lastingReason = ({ reason }) => reason?.messageAt ? reason : null;

/** @param {GameState} state */
const keptWhileBrowsing = (state) => ({
  isBrowsing: true,
  reviewing: state.reviewing,
  reason: lastingReason(state),
});

/**
 * Goes to the position after `count` jumps. The jump is not announced, because a screen reader
 * reads out the timeline's slider itself.
 * @param {GameState} state
 * @param {number} count
 * @param {Partial<GameState>} [shown] what to show there
 */
export function seek(state, count, shown) {
  if (syncWithOtherTabs(state)) return;
  const game = state.game.seek(count);
  change(state, { game, isBrowsing: true }, { ...keptWhileBrowsing(state), ...shown });
}

/** @param {GameState} state */
export function restart(state) {
  if (syncWithOtherTabs(state) || !state.game.canRestart) return;
  const game = state.game.restart();
  const announcement = state.game.jumps.length
    ? t("New game. Undo brings the last one back.")
    : t("New game.");
  change(state, { game, announcement, isRestart: true }, asComment(game, announcement));
}

/**
 * After a win with help, the coach is switched off, because the next star is for playing alone.
 * @param {GameState} state
 */
export function playAgain(state) {
  if (state.game.isWon && !state.record.unaided) {
    choose(state, { coach: false });
    state.update({ coached: false });
  }
  restart(state);
}

/**
 * Reads the settings and the open game from the store again, after a backup has been restored.
 * @param {GameState} state
 */
export function reloadFromStore(state) {
  const settings = state.store.settings.read();
  state.update({ settings, coached: settings.coach });
  open(state, state.game.puzzle);
}

/**
 * Tries again to store what was held in memory, because there may be room for it now.
 * @param {GameState} state
 */
export function saveAgain(state) {
  state.store.storage.retry();
  updateSaveStatus(state);
}

/**
 * Notes what the coach has told the player, which may count as help for the open game.
 * @param {GameState} state
 * @param {import("../core/help.js").Answer[]} answers
 */
export function noteAnswers({ store, play }, ...answers) {
  const game = answers.reduce(afterAnswer, play.game);
  if (game === play.game || store.saves.changedElsewhere(game.puzzle)) return;
  play.update({ game });
  store.saves.save(game);
}

/**
 * Shows the game as another tab has saved it, if that tab has changed it. Returns true in that
 * case, and the caller should then drop its action, which was meant for the old position.
 * @param {GameState} state
 */
export function syncWithOtherTabs(state) {
  const { store: { saves }, game, isOpen } = state;
  if (!isOpen) return false;
  updateSaveStatus(state);
  if (!saves.changedElsewhere(game.puzzle)) return false;
  const { value, fault } = saves.load(game.puzzle);
  // A later release's save is never overwritten, so saving keeps this game going in memory.
  if (fault === "newer") saves.save(game);
  else if (fault || !value) change(state, { game: value ?? game, notice: faultText("damaged") });
  else {
    const announcement = t("Caught up with your other tab.");
    show(
      state,
      { game: value, announcement, isFromOtherTab: true },
      asComment(value, announcement),
    );
  }
  return fault !== "newer";
}

/**
 * Makes an announcement visible too, unless the game's status has a message of its own.
 * @param {Game} game
 * @param {string} text
 */
const asComment = (game, text) => ({ comment: statusMessage(game) ? null : { text } });

/**
 * Saves a game, and shows it.
 * @param {GameState} state
 * @param {GameChange} made
 * @param {Partial<GameState>} [shown] what to show with it
 */
export function change(state, made, shown) {
  state.store.saves.save(made.game);
  show(state, made, shown);
}

/**
 * @param {GameState} state
 * @param {GameChange} made
 * @param {Partial<GameState>} [shown]
 */
function show(state, made, shown) {
  const [{ store }, { game, notice }] = [state, made];
  state.play.put(made);
  state.showOnly({
    record: store.records.read(game.puzzle.origin.id),
    outlooks: outlooksOf(game),
    day: state.readDay(),
    // The settings say what the player has been told, which may change when a game ends.
    settings: game.isOver ? store.settings.read() : state.settings,
    reviewing: false,
    answer: notice ? { text: sentences(notice, statusMessage(game)?.text) } : null,
    ...shown,
  });
  state.announce(spokenAfter(made, viewOf(state)));
  updateSaveStatus(state);
  state.output.afterChange(state, made);
}

/** @param {GameState} state */
function updateSaveStatus(state) {
  const saveStatus = state.store.saveStatus(state.game.puzzle);
  if (saveStatus === state.saveStatus) return;
  state.update({ saveStatus });
  if (saveStatus !== "saved") state.announce(gameSavedText(saveStatus));
}

/** @param {import("../store/entry.js").Fault} fault */
export const faultText = (fault) =>
  fault === "newer"
    ? t("Your save is from a newer version. What could be read is here; it is kept.")
    : t("Your save was damaged. What could be read is here; the original is kept.");
