// All that follows a change of the game, once the page shows it.

import { Game } from "../core/game.js";
import { SMALL_POSITION } from "../core/outlook.js";
import { askForShortest } from "../client/coach-client.js";
import { once } from "../client/once.js";
import { throwConfetti } from "../board/confetti.js";
import { afterDrawing, find, scrollToBoard } from "../ui/dom.js";
import { askToKeepStorage } from "../ui/keep-storage.js";
import { ignoreRequestError } from "../ui/request-errors.js";
import { afterJump, verify } from "../play/after-jump.js";
import { gatherMistakes } from "../learn/practice/gather.js";
import { updateAddress } from "./address.js";
import { askAboutStarts, hopelessText, isInQuestion } from "../library/aim.js";
import { updateCommentary } from "./commentary.js";
import { judgeCorrection } from "./review/try-again.js";
import { findSecondChance } from "./second-chance.js";
import { lookForSlip } from "./slips.js";

/**
 * @param {import("./state.js").GameState} state
 * @param {import("./game-actions.js").GameChange} change
 */
export function afterChange(state, change) {
  const [{ play, store, settings, news }, { game, jump }] = [state, change];
  if (change.isOpened || change.isRestart) scrollToBoard();
  if (change.isOpened) afterDrawing(() => verify(play, game));
  if (jump) afterJump(play, jump, settings, news.celebration);
  if (news.celebration === "big") afterDrawing(() => throwConfetti(find("#board")));
  if (state.offer === "backup") askToKeepStorage();
  updateAddress(state);

  updateCommentary(state, change);
  // With the Coach switch on, the commentary judges every jump anyway.
  if (change.isCorrection && !state.coached) judgeCorrection(state);
  findAim(state);
  findSecondChance(state);
  // The player has not asked for a par, mistakes or slips, so a failure to look for them is not shown.
  afterDrawing(() => {
    if (change.isOpened || game.isWon) findOwnPar(state).catch(ignoreRequestError);
    if (game.isOver ? !game.isWon : game.replaced && !game.jumps.length) {
      gatherMistakes(store.practice, game, Boolean(jump)).catch(ignoreRequestError);
    }
    const isStillThere = state.game.position === game.position;
    if (isStillThere) lookForSlip(state, change).catch(ignoreRequestError);
  });
}

/**
 * Finds out the open game's aim, and shows it.
 * @param {import("./state.js").GameState} state
 */
async function findAim(state) {
  const { puzzle, isWon } = state.game;
  if (isWon || !isInQuestion(state, puzzle)) return;
  await askAboutStarts(state, [puzzle]);
  if (state.game.puzzle.key !== puzzle.key) return;
  state.update({});
  // Several changes may have waited for the same answer. The topic has it said only once.
  state.announce(hopelessText(state.game), "aim");
}

/**
 * Gives a par to a small puzzle that the player has set up, or has been sent. Only a proved figure is
 * kept, so that no later search can lower it and take a star away.
 * @param {import("./state.js").GameState} state
 */
async function findOwnPar(state) {
  const { game: { puzzle: { origin } }, library, store } = state;
  const [game, isSetUp] = [new Game(origin), ["custom", "start"].includes(origin.kind)];
  if (!isSetUp || origin.start.pegs.size > SMALL_POSITION || game.isOver) return;
  if (library.parOf(origin)) return;
  const { moves, proved } = await once(`par:${origin.id}`, () => askForShortest(game));
  if (!moves || !proved) return;
  store.ownPars.entry(origin.id).write(moves);
  state.update({});
}
