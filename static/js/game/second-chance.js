// The second chance: a position a few backward jumps from a lost one, which can be won. It is played
// as a game of its own, so the lost game and its record stay as they are.

import { Game } from "../core/game.js";
import { Puzzle } from "../core/puzzle.js";
import { secondChanceOf } from "../client/coach-client.js";
import { catchNextBack } from "../ui/back-button.js";
import { listed, sentences, t } from "../ui/i18n.js";
import { onRequestError } from "../ui/request-errors.js";
import { change, open, syncWithOtherTabs } from "./game-actions.js";
import { prepareReview } from "./review/moments.js";
import { screenOf } from "./screens.js";

/** @import { GameState } from "./state.js" */

/** The time from one backward jump to the next. */
const STEP_MS = 700;

/**
 * Looks for a lost game's second chance and prepares its Review, while the player reads the result.
 * @param {GameState} state
 */
export async function findSecondChance(state) {
  const { game } = state;
  if (screenOf(state) !== "lost" || state.lostGame) return;
  /** @param {Partial<GameState>} changes */
  const show = (changes) => state.game.position === game.position && state.update(changes);
  if (state.searchFailure) show({ searchFailure: "" });
  await secondChanceOf(game)
    .then((chance) => show({ chance }), onRequestError((why) => show({ searchFailure: why })));
  if (state.game.position === game.position) prepareReview(game);
}

/** @param {GameState} state */
export async function takeSecondChance(state) {
  if (screenOf(state) !== "lost" || syncWithOtherTabs(state)) return;
  const { position } = state.game;
  const unfinished = savedChance(state);
  if (unfinished?.played && !unfinished.isOver) return enter(state, unfinished);
  if (state.chance === undefined) await findSecondChance(state);
  const { chance, game, searchFailure: failure } = state;
  if (game.position !== position || screenOf(state) !== "lost") return;
  if (!chance) {
    return state.say({ text: failure || t("No second chance was found for this game.") });
  }
  // If it starts from a position that the game has been in, the player learns that this position can
  // be won. That counts as help if they go back there and play on.
  const isOwn = game.history.slice(1).some(({ key }) => key === chance.start.key);
  if (isOwn) state.store.answers.notePosition(chance.start);
  state.store.secondChances.removeGames();
  rewindFrom(state, chance);
}

/**
 * Goes on with the open game's second chance, after a reload.
 * @param {GameState} state
 */
export function resumeSecondChance(state) {
  const saved = savedChance(state);
  if (saved) enter(state, saved);
}

/** @param {GameState} state */
const savedChance = ({ store, game }) =>
  store.secondChances.saves.entry(Puzzle.idOfSecondChance(game)).read().value;

/**
 * @param {GameState} state
 * @param {Game} game
 * @param {Game} [rewind]
 */
function enter(state, game, rewind) {
  state.store.settings.choose({ secondChance: true });
  // Only the start is known to be winnable. During a rewind, this is said once the pegs are back.
  const isAtStart = !game.played && !rewind?.played;
  const announcement = sentences(
    `${t("Second chance")}.`,
    isAtStart && canWinFromText(game.position),
  );
  change(state, { game, announcement, isOpened: true }, { lostGame: state.game, rewind });
  catchNextBack();
}

/**
 * Begins the second chance, and plays its jumps backwards one at a time. The first moves at once.
 * @param {GameState} state
 * @param {Game} chance
 */
function rewindFrom(state, chance) {
  /** @param {Game} rewind */
  function goOnLater(rewind) {
    if (!rewind.played) return;
    setTimeout(() => {
      // Any action in the meantime has replaced this object, and that ends the rewind.
      if (state.rewind !== rewind) return;
      if (rewind.played === 1) return finishRewind(state);
      const next = rewind.seek(rewind.played - 1);
      state.update({ rewind: next });
      goOnLater(next);
    }, STEP_MS);
  }
  const first = chance.seek(chance.played - 1);
  enter(state, new Game(chance.puzzle), first);
  goOnLater(first);
}

/** @param {GameState} state */
export function finishRewind(state) {
  state.update({ rewind: state.rewind?.seek(0) });
  state.announce(canWinFromText(state.game.position));
}

/**
 * Tells a screen reader where the pegs have come to.
 * @param {import("../core/position.js").Position} position
 */
const canWinFromText = ({ board, pegs }) =>
  t("You can win from the pegs on {holes}.", {
    holes: listed(board.holes.filter((hole) => pegs.has(hole))),
  });

/** @param {GameState} state */
export const backToMyGame = (state) => open(state, state.ownGame.puzzle);
