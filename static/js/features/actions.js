// The actions that lead out of the game, such as to Puzzles. Each loads its feature on first use.

import { restart } from "../game/game-actions.js";
import { errorShownIn, loadFeature } from "../game/load-parts.js";
import { backToMyGame } from "../game/second-chance.js";
import { stopWatching } from "../game/solution/playback.js";

/** @import { GameState } from "../game/state.js" */

/**
 * @param {GameState} state
 * @returns {import("../play/keys.js").Actions}
 */
export function featureActions(state) {
  const picker = () => loadFeature(state, "picker", () => import("../puzzles/home.js"));
  const opener = () => loadFeature(state, "boards", () => import("./puzzles/open-puzzle.js"));
  const editor = () => loadFeature(state, "editor", () => import("../solver/editor.js"));
  const paste = () => loadFeature(state, "paste", () => import("../solver/paste.js"));
  const progress = () => loadFeature(state, "progress", () => import("../puzzles/progress.js"));
  const share = () => loadFeature(state, "share", () => import("../game/share/share.js"));
  const resultSharer = () =>
    loadFeature(state, "share", () => import("../game/share/share-result.js"));
  const sets = () => loadFeature(state, "sets", () => import("./sets/sets.js"));
  const setAdder = () => loadFeature(state, "sets", () => import("../library/add-to-set.js"));

  const [{ watching, set, game, lostGame }, showError] = [state, errorShownIn(state)];
  function next() {
    if (set?.placeOf(game.puzzle)) return set.next();
    if (!lostGame) return opener().then(({ openNext }) => openNext(state)).catch(showError);
    // After a second chance comes the whole puzzle once more.
    backToMyGame(state);
    if (state.game.hasEnded) restart(state); // another tab may have begun it already
  }
  return {
    "puzzles": () => picker().then(({ pickPuzzle }) => pickPuzzle(state)).catch(showError),
    "today": () => opener().then(({ openDaily }) => openDaily(state)).catch(showError),
    "yesterday": () => opener().then(({ openYesterday }) => openYesterday(state)).catch(showError),
    "easy-start": () => opener().then(({ openEasiest }) => openEasiest(state)).catch(showError),
    "next": next,
    "edit": () => editor().then(({ edit }) => edit(state)).catch(showError),
    "paste": () => paste().then(({ showPaste }) => showPaste(state)).catch(showError),
    "progress": () => progress().then(({ showProgress }) => showProgress(state)).catch(showError),
    "share": () => share().then(({ shareGame }) => shareGame(state)).catch(showError),
    "share-result": () =>
      resultSharer().then(({ shareResult }) => shareResult(state)).catch(showError),
    "show-set": (id) => sets().then(({ showSet }) => showSet(state, id)).catch(showError),
    "add-to-set": () => setAdder().then(({ addToSet }) => addToSet(state)).catch(showError),
    ...watching?.isFromEditor && {
      "play-position": () => editor().then(({ playFromHere }) => playFromHere()).catch(showError),
      "back": () => {
        stopWatching(state);
        editor().then(({ reopenEditor }) => reopenEditor()).catch(showError);
      },
    },
  };
}
