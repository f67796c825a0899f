// Says what each button and key of the game's screen does.

import { showDialog } from "../ui/dialogs.js";
import { t } from "../ui/i18n.js";
import { ignoreRequestError, onRequestError } from "../ui/request-errors.js";
import { settingsActions, toggle } from "../ui/settings-actions.js";
import { PAGE_ACTIONS, playActions } from "../play/bindings.js";
import { hint, switchCoach } from "./coach-actions.js";
import { playEndingAgain } from "./ending-again.js";
import { playAgain, restart } from "./game-actions.js";
import { loadFeature } from "./load-parts.js";
import { backToMistake, reviewGame, why, whyLater } from "./review.js";
import { offerSlip, showSlip, tryPackageAgain } from "./slips.js";

/** @import { Actions } from "../play/controls.js" */
/** @import { GameState, Watching } from "./state.js" */

/**
 * The actions that are possible at the moment.
 * @param {GameState} state
 * @returns {Actions}
 */
export const gameActions = (state) => ({
  ...PAGE_ACTIONS,
  ...settingsActions(state),
  ...state.watching ? whileWatching(state, state.watching) : whilePlaying(state),
});

/**
 * @param {GameState} state
 * @returns {Actions}
 */
function whilePlaying(state) {
  const { play } = state;
  const thenOfferSlip = () => offerSlip(state).catch(ignoreRequestError);
  const goBack = () => backToMistake(state).then(thenOfferSlip);
  return {
    ...playActions(play),
    "undo": () => play.undo(),
    "redo": () => play.redo(),
    "restart": () => restart(state),
    "again": () => playAgain(state),
    "retry": () => playEndingAgain(state),
    "hint": () => hint(state)?.then(thenOfferSlip),
    "coach": () => switchCoach(state),
    "see-slip": () => showSlip(state).catch(errorShownIn(state)),
    "package-again": () => tryPackageAgain(state).catch(errorShownIn(state)),
    "review": () => reviewGame(state),
    "back-to-mistake": goBack,
    "back-to-win": goBack,
    "mistake": (n) => backToMistake(state, Number(n)),
    "why": () => why(state),
    "why-later": () => whyLater(state),
    "solution": () => withSolution(state, "showSolution"),
    "best-line": () => withSolution(state, "showEasiest"),
    "sound-on": () => acceptSound(state),
  };
}

/**
 * @param {GameState} state
 * @param {Watching} watching
 * @returns {Actions}
 */
const whileWatching = (state, watching) => ({
  ...watching.actions(state, watching),
  "easiest": () => withSolution(state, "showEasiest"),
  "fewest": () => withSolution(state, "showFewestMoves"),
  "hint": () => state.play.sayBriefly(watchingText()),
});

/**
 * While a game is being watched, a press or a drag on the board is refused.
 * @param {GameState} state
 * @returns {import("../play/bindings.js").BoardInput}
 */
export function boardInput({ watching, play }) {
  if (!watching) return play;
  /** @param {string} hole */
  function refuse(hole) {
    play.refuse(hole, watchingText());
    return false;
  }
  return { press: refuse, grab: refuse };
}

const watchingText = () => t("You are watching a solution. Leave it to play.");

/**
 * Makes a handler for `catch`, which shows why a request has failed.
 * @param {GameState} state
 */
export const errorShownIn = (state) => onRequestError((why) => state.play.sayBriefly(why));

/**
 * @param {GameState} state
 * @param {"showSolution" | "showEasiest" | "showFewestMoves"} show
 */
const withSolution = (state, show) =>
  loadFeature(state, "solution", () => import("./solution/solution.js"))
    .then((solution) => solution[show](state)).catch(errorShownIn(state));

/** @param {GameState} state */
function acceptSound(state) {
  if (!state.settings.sound) toggle(state, "sound");
  state.update({ offer: null });
  showDialog("settings"); // so that the player sees where to turn it off again
}
