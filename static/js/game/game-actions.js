// The actions that change the player's game. Each change is saved, shown and announced.

import { Game } from "../core/game.js";
import { afterAnswer } from "../core/help.js";
import { newsOf } from "../core/result.js";
import { perfectScore } from "../client/coach-client.js";
import { sentences, t } from "../ui/i18n.js";
import { gameSavedText } from "../ui/save-status.js";
import { spokenAfter } from "../play/view.js";
import { goalText, isForOnePeg, unplayableText } from "../library/aim.js";
import { offerAfter, offerMessage } from "./offers.js";
import { titleOf } from "../library/titles.js";
import { viewOf } from "./screens.js";
import { countsForRecord } from "./views/common.js";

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
 * @param {{notice?: string, preface?: string}} [texts] a notice covers the game's own message, and a
 *   preface goes before it
 */
export function open(state, puzzle, { notice, preface = "" } = {}) {
  keepTime(state);
  const { saves, settings, records } = state.store;
  const { value, fault } = saves.load(puzzle);
  const game = value ?? new Game(puzzle, { time: Date.now() });
  // Opening any other puzzle leaves the set.
  const set = state.set?.placeOf(puzzle) ? state.set : null;
  settings.choose({ puzzle: puzzle.id, set: set?.id, secondChance: undefined });
  records.noteOpened(puzzle.origin);
  const offer = notice || preface || fault ? null : offerBefore(state, game);
  change(state, {
    game,
    announcement: sentences(titleOf(state, puzzle).replace(/\.?$/, "."), goalText(puzzle.goal)),
    notice: fault ? faultText(fault) : notice,
    isOpened: true,
  }, { set, offer, preface, lostGame: null, isOpen: true });
  if (preface) state.announce(viewOf(state).message.text);
}

/**
 * An offer takes the place of a new game's instruction, unless that has something unusual to say.
 * @param {GameState} state
 * @param {Game} next
 */
function offerBefore(state, next) {
  const isPlain = !next.played && isForOnePeg(state, next) && next.start.board.lattice === "square";
  return isPlain && countsForRecord(state) ? offerAfter(state.store, state.game) : null;
}

/**
 * Makes a change that comes from the board, unless another tab has changed the game first.
 * @param {GameState} state
 * @param {Change} wanted
 */
export function acceptChange(state, wanted) {
  if (syncWithOtherTabs(state)) return;
  if (wanted.jump) return playJump(state, wanted.jump, wanted.announcement);
  const { store, stopwatch } = state;
  if (wanted.isOverruled) store.savesOf(wanted.game.puzzle).entry(wanted.game.puzzle).setAside();
  change(state, wanted.isBrowsing ? { ...wanted, game: stopwatch.addTo(wanted.game) } : wanted);
}

/**
 * @param {GameState} state
 * @param {string} jump
 * @param {string} [announcement]
 */
function playJump(state, jump, announcement) {
  noteAnswers(state, ...state.store.answers.takeFor(state.game));
  const elapsed = elapsedAtJump(state);
  const played = state.game.play(jump).withTimes({ time: Date.now(), elapsed });
  const { game, ...result } = played.hasOwnResult ? recordResult(state, played) : { game: played };
  const isCorrection = state.mistake !== null;
  // The package stays while it is being played. It also stays for the jump that leaves it, so that
  // `lookForSlip` can name that slip.
  const plan = state.plan?.packageAt(state.game.position) ? state.plan : null;
  change(state, { game, jump, announcement, isCorrection }, { hasJumped: true, plan, ...result });
}

/**
 * A game has a time only if the timer has been on since its first jump.
 * @param {GameState} state
 */
function elapsedAtJump({ game, settings, stopwatch }) {
  if (!settings.timer) return undefined;
  return game.jumps.length ? stopwatch.addTo(game).elapsed : 0;
}

/**
 * Returns the game to save, and what to tell the player.
 * @param {GameState} state
 * @param {Game} ended
 * @returns {{game: Game} & Partial<GameState>}
 */
function recordResult(state, ended) {
  const { store } = state;
  const { puzzle, isWon, unaided, elapsed, start } = ended;
  // The lines that pegs jump along are drawn until the first win on a triangle.
  if (isWon && start.board.lattice === "triangular") store.settings.tellOnce("slants");
  if (puzzle.isSecondChance) {
    if (isWon) store.secondChances.noteWon(puzzle.id);
    return { game: ended, news: isWon ? { celebration: "small" } : {} };
  }
  if (isWon && unaided && elapsed !== undefined) {
    store.bestTimes.note({ [puzzle.origin.id]: elapsed });
  }
  const news = newsOf(ended, recordIn(state, puzzle), perfectScore(ended));
  return { game: store.noteResult(ended), news, isNewcomer: false };
}

/**
 * The best that this player has done in a puzzle. In a set that was started afresh, only the
 * results since then count.
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
const recordIn = ({ set, store }, { origin }) =>
  set?.numberOf(origin) ? set.resultIn(origin) : store.records.read(origin.id);

/**
 * Goes to the position after `count` jumps.
 * @param {GameState} state
 * @param {number} count
 * @param {Partial<GameState>} [shown] what to show there
 */
export function seek(state, count, shown) {
  if (syncWithOtherTabs(state)) return;
  const game = state.stopwatch.addTo(state.game).seek(count);
  const announcement = count ? t("Just after jump {n}.", { n: count }) : "";
  change(state, { game, announcement, isBrowsing: true }, shown);
}

/**
 * After a win with help, the coach is switched off, because the next star is for playing alone.
 * @param {GameState} state
 */
export function restart(state) {
  if (syncWithOtherTabs(state) || !state.game.canRestart) return;
  if (state.game.isSolved && !state.lostGame && !state.record.unaided) {
    state.store.settings.choose({ coach: false });
    state.update({ coached: false });
  }
  const game = state.stopwatch.addTo(state.game).restart();
  // A game that had ended is seldom restarted by accident, so the new one just shows its aim.
  const isMidGame = state.game.jumps.length > 0 && !state.game.hasEnded;
  const announcement = state.game.jumps.length
    ? t("Restarted. Undo brings the last game back.")
    : t("Restarted.");
  change(state, { game, announcement, isRestart: true }, {
    ...isMidGame && asComment(game, announcement),
    offer: offerBefore(state, game),
  });
}

/**
 * Adds the time since the last change to the game, because it is about to leave the screen.
 * @param {GameState} state
 */
export function keepTime({ play, stopwatch, store }) {
  const [game, saves] = [stopwatch.addTo(play.game), store.savesOf(play.game.puzzle)];
  stopwatch.reset(game);
  if (game === play.game || saves.changedElsewhere(game.puzzle)) return;
  play.game = game;
  // A game that the player has just deleted must stay so.
  if (saves.entry(game.puzzle).text !== null) saves.save(game);
}

/**
 * Notes what the coach has told the player, which may count as help for the open game.
 * @param {GameState} state
 * @param {import("../core/help.js").Answer[]} answers
 */
export function noteAnswers({ store, play }, ...answers) {
  const game = answers.reduce(afterAnswer, play.game);
  const saves = store.savesOf(game.puzzle);
  if (game === play.game || saves.changedElsewhere(game.puzzle)) return;
  play.update({ game });
  saves.save(game);
}

/**
 * Shows the game as another tab has saved it, if that tab has changed it. Returns true in that
 * case, and the caller should then drop its action, which was meant for the old position.
 * @param {GameState} state
 */
export function syncWithOtherTabs(state) {
  const { store, game, isOpen } = state;
  const saves = store.savesOf(game.puzzle);
  if (!isOpen) return false;
  updateSaveStatus(state);
  if (!saves.changedElsewhere(game.puzzle)) return false;
  const { value, fault } = saves.load(game.puzzle);
  // A later release's save is never overwritten, so saving keeps this game going in memory.
  if (fault === "newer") saves.save(game);
  else if (fault || !value) change(state, { game: value ?? game, notice: faultText("damaged") });
  else {
    const announcement = t("This game has changed in another tab or page.");
    show(
      state,
      { game: value, announcement, isFromOtherTab: true },
      asComment(value, announcement),
    );
  }
  return fault !== "newer";
}

/**
 * Makes an announcement visible too, unless the game has something of its own to say.
 * @param {Game} game
 * @param {string} text
 */
const asComment = (game, text) => ({ comment: unplayableText(game) ? null : { text } });

/**
 * Saves a game, and shows it.
 * @param {GameState} state
 * @param {GameChange} made
 * @param {Partial<GameState>} [shown] what to show with it
 */
export function change(state, made, shown) {
  state.store.savesOf(made.game.puzzle).save(made.game);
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
  state.stopwatch.reset(game);
  state.showOnly({
    record: recordIn(state, game.puzzle),
    // The settings say what the player has been told, which may change when a game ends.
    settings: game.isOver ? store.settings.read() : state.settings,
    answer: notice ? { text: sentences(notice, unplayableText(game)) } : null,
    ...shown,
  });
  // One action may show two games in turn: a reload opens the lost game, then its second chance.
  // The topic makes sure that only the last of them is announced.
  state.announce(spokenAfter(made, viewOf(state)), "game");
  if (state.offer) state.announce(offerMessage(state.offer).text);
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
