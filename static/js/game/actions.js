// Says what each button and key of the game's screen does.

import { today } from "../core/dates.js";
import { showDialog } from "../ui/dialogs.js";
import { t } from "../ui/i18n.js";
import { goTo } from "../ui/places.js";
import { toggle } from "../ui/settings.js";
import { PAGE_ACTIONS, playActions } from "../play/bindings.js";
import { addToSet } from "../library/add-to-set.js";
import { pathOfSet } from "../library/links.js";
import { puzzleAfter } from "../library/next.js";
import { hint, switchCoach, whyThisJump } from "./coach-actions.js";
import { open, restart, seek } from "./game-actions.js";
import { openToPlay } from "./resume.js";
import { openReview, reviewActions } from "./review/review.js";
import { backToMistake } from "./review/try-again.js";
import { screenOf } from "./screens.js";
import { backToMyGame, finishRewind, takeSecondChance } from "./second-chance.js";
import { copyField, copyResult, sendResult, shareGame, shareResult } from "./share.js";
import { tryPackageAgain } from "./slips.js";
import { playbackActions } from "./solution/playback.js";
import { showEasiest, showFewestMoves, showSolution } from "./solution/solution.js";

/** @import { Actions } from "../ui/actions.js" */
/** @import { GameState } from "./state.js" */

/**
 * The actions that are possible at the moment.
 * @param {GameState} state
 * @returns {Actions}
 */
export function gameActions(state) {
  const { watching, review } = state;
  const own = watching
    ? whileWatching(state, watching)
    : review
    ? reviewActions(state, review)
    : whilePlaying(state);
  return {
    ...PAGE_ACTIONS,
    ...onwardActions(state),
    "show-list": () => state.update({ isListAsked: !state.isListAsked }),
    ...own,
  };
}

/**
 * The actions that lead out of the open game, or pass it on to someone.
 * @param {GameState} state
 * @returns {Actions}
 */
function onwardActions(state) {
  const { game, set, library, play } = state;
  return {
    "puzzles": () => goTo("puzzles"),
    "today": () => open(state, library.dailyOn(today())),
    "easy-start": () => open(state, library.collection("ladder").listings[0].puzzle),
    "next": () => next(state),
    "show-set": () => set && goTo(pathOfSet(set.id)),
    "add-to-set": () => addToSet(state, game.puzzle, (text) => play.sayBriefly(text)),
    "share": () => shareGame(state),
    "copy": copyField,
    "share-result": () => shareResult(state),
    "copy-result": copyResult,
    "send-result": sendResult,
  };
}

/**
 * Goes on to what the Next button names. Its label comes from views/next-button.js.
 * @param {GameState} state
 */
function next(state) {
  const { game: { puzzle }, set, lostGame } = state;
  if (lostGame) {
    // After a second chance comes the whole puzzle once more.
    backToMyGame(state);
    if (state.game.hasEnded) restart(state); // another tab may have begun it already
    return;
  }
  const itsSet = set?.numberOf(puzzle) ? set : null;
  const upcoming = itsSet ? itsSet.unsolvedAfter(puzzle) : puzzleAfter(state, puzzle);
  if (upcoming) openToPlay(state, upcoming);
  else goTo(itsSet ? pathOfSet(itsSet.id) : "puzzles");
}

/**
 * @param {GameState} state
 * @returns {Actions}
 */
function whilePlaying(state) {
  const { play, lostGame, slip } = state;
  return {
    ...playActions(play),
    "undo": () => play.undo(),
    "redo": () => play.redo(),
    "go-to": (count) => seek(state, Number(count)),
    "restart": () => restart(state),
    "hint": () => hint(state),
    "why-this": () => whyThisJump(state),
    "coach": () => switchCoach(state),
    "package-again": () => slip && tryPackageAgain(state, slip),
    "review": () => openReview(state),
    "why": () => openReview(state),
    "back-to-mistake": () => backToMistake(state),
    "back-to-win": () => backToMistake(state),
    "solution": () => showSolution(state),
    "sound-on": () => acceptSound(state),
    ...lostGame
      ? { "my-game": () => backToMyGame(state), "back": () => backToMyGame(state) }
      : { "second-chance": () => takeSecondChance(state) },
  };
}

/**
 * @param {GameState} state
 * @param {import("./solution/playback.js").Watching} watching
 * @returns {Actions}
 */
const whileWatching = (state, watching) => ({
  ...playbackActions(state, watching),
  "easiest": () => showEasiest(state),
  "fewest": () => showFewestMoves(state),
  "hint": () => state.play.sayBriefly(watchingText()),
});

/**
 * What a press or a drag on the board does. Pegs move only while the player's game is on show.
 * @param {GameState} state
 * @returns {import("../play/bindings.js").BoardInput}
 */
export function boardInput(state) {
  const [{ play }, screen] = [state, screenOf(state)];
  if (screen === "rewinding") return { press: () => finishRewind(state) };
  if (screen !== "watching" && screen !== "review") return play;
  /** @param {string} hole */
  function refuse(hole) {
    if (screen === "watching") play.refuse(hole, watchingText());
    else {
      // The review's own message stays on show.
      play.markRefused(hole);
      state.announce(t("This is the review. Close it to play."));
    }
    return false;
  }
  return { press: refuse, grab: refuse };
}

const watchingText = () => t("You are watching a solution. Leave it to play.");

/** @param {GameState} state */
function acceptSound(state) {
  if (!state.settings.sound) toggle("sound");
  state.update({ offer: null });
  showDialog("settings"); // so that the player sees where to turn it off again
}
