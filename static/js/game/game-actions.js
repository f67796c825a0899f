// The actions that change the player's game. Each change is saved, shown and announced. A jump or a
// game that has just been opened is then verified by the server.

import { Game, movesOf } from "../core/game.js";
import { afterAnswer } from "../core/help.js";
import { outlooksOf, perfectScore } from "../client/coach-client.js";
import { verifyGame } from "../client/verify-game.js";
import { scrollToBoard } from "../ui/dom.js";
import { giveFeedback } from "../ui/feedback.js";
import { dayIn, page, state, TRANSIENT_DEFAULTS, update } from "./state.js";
import { titleOf } from "./puzzle-titles.js";
import { announce } from "../ui/announcer.js";
import { goalText, statusMessage } from "./status-messages.js";
import { jumpText, sentences, t, tn } from "../ui/i18n.js";

/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { ChangeCause, State } from "./state.js" */
/**
 * What to tell the player about a change of the game.
 * @typedef {object} ChangeReport
 * @property {string} [announcement] is for screen readers only, because others see the change
 *   itself
 * @property {string} [notice] is both shown and announced
 * @property {Partial<State>} [stateChanges] any other changes to make to the state at the same time
 */
/** @typedef {ChangeReport & ChangeCause} ChangeOptions */

/**
 * Opens a puzzle's saved game, or a new game if it has none.
 * @param {Puzzle} puzzle
 * @param {string} [notice]
 */
export function open(puzzle, notice) {
  const { value, fault } = state.store.saves.load(puzzle);
  const game = value ?? new Game(puzzle, { time: Date.now() });
  // Opening any other puzzle leaves the set.
  const set = state.set?.placeOf(puzzle) ? state.set : null;
  state.store.settings.choose({ puzzle: puzzle.id, set: set?.id });
  state.store.records.noteOpened(puzzle.origin);
  const announcement = sentences(titleOf(puzzle).replace(/\.?$/, "."), goalText(puzzle.goal));
  change(game, { announcement, notice: fault ? faultText(fault) : notice, stateChanges: { set } });
  scrollToBoard();
  verify(game);
}

/** @param {string} jump a legal jump */
export function play(jump) {
  if (syncWithOtherTabs()) return;
  noteAnswers(...state.store.answers.takeFor(state.game));
  const played = state.game.play(jump).withTimes({ time: Date.now() });
  const { game, news } = played.hasOwnResult
    ? state.store.noteEnd(played, perfectScore(played))
    : { game: played, news: TRANSIENT_DEFAULTS.news };
  const landed = jump.split("-")[1];
  const held = game.landings(landed).length ? landed : null;
  const kept = { plan: state.plan, reason: game.isOver ? null : lastingReason() };
  const stateChanges = { held, isHeldAfterJump: true, hasJumped: true, news, ...kept };
  const isCorrection = state.mistake !== null;
  const announcement = sentences(`${jumpText(jump)}.`, held && t("It can jump again."));
  change(game, { announcement, stateChanges, isCorrection, isJump: true });
  // None of this is needed to show the jump, so the browser is given the chance to draw it first.
  setTimeout(() => {
    giveFeedback(state.settings, movesOf(game.playedJumps).at(-1)?.count ?? 1, news.celebration);
    verify(game, jump);
  });
}

/** The colours stay on the board from jump to jump, so that the player can try the proof out. */
const lastingReason = () => state.reason?.messageAt ? state.reason : null;

export function undo() {
  if (syncWithOtherTabs()) return;
  const { game } = state;
  if (!game.canUndo) return announce(t("Nothing to undo."));
  if (!game.played) return bringBack();
  step(game.played - 1, t("Undid {jump}.", { jump: jumpText(game.jumps[game.played - 1]) }));
}

export function redo() {
  if (syncWithOtherTabs()) return;
  const { game } = state;
  if (!game.canRedo) return announce(t("Nothing to redo."));
  step(game.played + 1, t("Redid {jump}.", { jump: jumpText(game.jumps[game.played]) }));
}

/**
 * Goes to the position after `count` jumps. The jump is not announced, because a screen reader
 * reads out the timeline's slider itself.
 * @param {number} count
 * @param {Partial<State>} [stateChanges]
 */
export function seek(count, stateChanges) {
  if (!syncWithOtherTabs()) step(count, "", stateChanges);
}

/**
 * Notes that the player has grabbed or released the timeline. The coach is asked nothing while it
 * is being dragged.
 * @param {boolean} dragging
 */
export function dragTimeline(dragging) {
  if (dragging === state.dragging) return;
  update({ dragging });
  page.onGameChange({ isBrowsing: true });
}

export function restart() {
  if (syncWithOtherTabs() || !state.game.canRestart) return;
  const hadJumps = state.game.jumps.length > 0;
  const game = state.game.restart();
  scrollToBoard();
  change(
    game,
    withMessage(game, hadJumps ? t("New game. Undo brings the last one back.") : t("New game.")),
  );
}

export function bringBack() {
  if (!syncWithOtherTabs()) {
    change(state.game.bringBack(), { announcement: t("Your game is back.") });
  }
}

/** Reads the settings and the open game from the store again, after a backup has been restored. */
export function reloadFromStore() {
  const settings = state.store.settings.read();
  update({ settings, coached: settings.coach });
  open(state.game.puzzle);
}

/** Tries again to store what was held in memory, because there may be room for it now. */
export function saveAgain() {
  state.store.storage.retry();
  updateSaveStatus();
}

/**
 * Notes what the coach has told the player, which may count as help for the open game.
 * @param {import("../core/help.js").Answer[]} answers
 */
export function noteAnswers(...answers) {
  const { store, game } = state;
  const noted = answers.reduce(afterAnswer, game);
  if (noted === game || store.saves.changedElsewhere(game.puzzle)) return;
  update({ game: noted });
  store.saves.save(noted);
}

/**
 * Shows the game as another tab has saved it, if that tab has changed it. Returns true in that
 * case, and the caller should then drop its action, which was meant for the old position.
 */
export function syncWithOtherTabs() {
  const { store, game, mode } = state;
  if (mode.name === "opening") return false;
  updateSaveStatus();
  if (!store.saves.changedElsewhere(game.puzzle)) return false;
  const { value, fault } = store.saves.load(game.puzzle);
  // A later release's save is never overwritten, so saving keeps this game going in memory.
  if (fault === "newer") store.saves.save(game);
  else if (fault || !value) {
    change(value ?? game, {
      notice: t("Your save was damaged. What could be read is here; the original is kept."),
    });
  } else {show(value, {
      ...withMessage(value, t("Caught up with your other tab.")),
      isFromOtherTab: true,
    });}
  return fault !== "newer";
}

/**
 * Moves back or forward along the game. A review that is on show stays on show.
 * @param {number} count
 * @param {string} announcement
 * @param {Partial<State>} [stateChanges]
 */
function step(count, announcement, stateChanges) {
  const { game, reviewing } = state;
  change(game.seek(count), {
    announcement,
    isBrowsing: true,
    stateChanges: { reviewing, isBrowsing: true, reason: lastingReason(), ...stateChanges },
  });
}

/**
 * Makes an announcement visible too, unless the game's status has a message of its own.
 * @param {Game} game
 * @param {string} announcement
 */
const withMessage = (game, announcement) => ({
  announcement,
  stateChanges: { coachMessage: statusMessage(game) ?? { text: announcement } },
});

/**
 * Saves a game, and shows it.
 * @param {Game} game
 * @param {ChangeOptions} options
 */
export function change(game, options) {
  state.store.saves.save(game);
  show(game, options);
}

/**
 * @param {Game} game
 * @param {ChangeOptions} options
 */
function show(game, { announcement, notice, stateChanges, ...cause }) {
  const { store } = state;
  const status = statusMessage(game);
  const answerMessage = notice ? { text: sentences(notice, status?.text) } : null;
  const record = store.records.read(game.puzzle.origin.id);
  const known = { game, record, outlooks: outlooksOf(game), ...dayIn(store) };
  // The settings say what the player has been told, which may change when a game ends.
  const settings = game.isOver ? store.settings.read() : state.settings;
  update({
    ...TRANSIENT_DEFAULTS,
    ...known,
    settings,
    reviewing: false,
    answerMessage,
    ...stateChanges,
  });
  const { text: outcome } = page.resultMessage?.(state) ??
    state.reason?.messageAt?.(game.position) ??
    status ?? {};
  const count = (announcement || notice) &&
    tn("{n} peg left.", "{n} pegs left.", { n: game.position.pegs.size });
  announce(sentences(notice, announcement, outcome ?? count));
  updateSaveStatus();
  page.onGameChange(cause);
}

function updateSaveStatus() {
  const saveStatus = state.store.saveStatus(state.game.puzzle);
  if (saveStatus === state.saveStatus) return;
  update({ saveStatus });
  if (saveStatus !== "saved") announce(page.saveStatusText(saveStatus));
}

/**
 * Has the server check a jump, or the whole game. If the server disagrees and the player has not
 * played on, its version is taken. A save that loses jumps in this way is set aside first.
 * @param {Game} game
 * @param {string} [jump]
 */
async function verify(game, jump) {
  const verified = await verifyGame(game, jump);
  if (verified === game || !isStillAt(game) || syncWithOtherTabs()) return;
  if (verified.jumps.length === game.jumps.length) return show(verified, {});
  state.store.saves.entry(game.puzzle).setAside();
  change(verified, { notice: t("The rules refused a jump, so it was taken back.") });
}

/** @param {Game} game */
const isStillAt = ({ jumps, played }) => state.game.jumps === jumps && state.game.played === played;

/** @param {import("../store/entry.js").Fault} fault */
export const faultText = (fault) =>
  fault === "newer"
    ? t("Your save is from a newer version. What could be read is here; it is kept.")
    : t("Your save was damaged. What could be read is here; the original is kept.");
