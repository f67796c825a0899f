// The entry script of the game's page. It puts the page together, and says what each action does in
// each mode.

import { Game } from "../core/game.js";
import { hasSavesToMigrate, migrate } from "../store/migrations.js";
import { Store } from "../store/store.js";
import { hasLinkToFollow, updateAddress } from "../game/address.js";
import { findAim } from "../game/aim.js";
import { wasBackCaught } from "../ui/back-button.js";
import * as coach from "../game/coach-actions.js";
import { updateCommentary } from "../game/commentary.js";
import { COMMON_ACTIONS } from "../play/controls.js";
import { find, findAs } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import {
  bindLanguageSwitch,
  browserStorage,
  classic,
  resume,
  watchDate,
  watchOtherTabs,
} from "../game/resume.js";
import { askToKeepStorage } from "../ui/keep-storage.js";
import { boards, loadFeature, loadPart, readEmbeddedData } from "../game/load-parts.js";
import * as play from "../game/game-actions.js";
import { render } from "../game/render/game-screen.js";
import { initState, state, update } from "../game/state.js";
import { bindPlayEvents, PLAY_ACTIONS } from "../play/bindings.js";
import { saveStatusText } from "../game/status-messages.js";
import { playAgain } from "../game/result-actions.js";
import { resultMessage } from "../game/result-messages.js";
import { onRequestError, sayBriefly } from "../ui/announcer.js";

/** @import { Actions } from "../play/controls.js" */

const picker = () => loadFeature("picker", () => import("../features/puzzles/picker.js"));
const editor = () => loadFeature("editor", () => import("../features/editor/editor.js"));
const share = () => loadFeature("share", () => import("../features/share/share.js"));
const resultSharer = () => loadFeature("share", () => import("../features/share/share-result.js"));
const reviewer = () => loadFeature("boards", () => import("../game/review.js"));
const ending = () => loadFeature("boards", () => import("../game/ending-again.js"));
const paste = () => loadFeature("paste", () => import("../features/paste/paste.js"));
const solution = () => loadFeature("solution", () => import("../game/solution/solution.js"));
const progress = () => loadFeature("progress", () => import("../features/progress/progress.js"));
const slips = () => loadFeature("boards", () => import("../game/slips.js"));
const sets = () => loadFeature("sets", () => import("../features/sets/sets.js"));
const setAdder = () => loadFeature("sets", () => import("../features/sets/add-to-set.js"));
const gatherer = () => loadFeature("boards", () => import("../learn/practice/gather.js"));
const puzzleOpener = () =>
  loadFeature("boards", () => import("../features/puzzles/open-puzzle.js"));

/**
 * Shows why a request failed. If it was for a link that the page was opened with, the player's own
 * game is opened instead.
 */
const showError = onRequestError((why) =>
  state.mode.name === "opening" ? resumeWithSet(why) : sayBriefly(why)
);

/** The player has not asked for slips or mistakes, so a failure to look for them is not shown. */
const ignoreError = onRequestError(() => {});

/** A game this short has not followed any plan. */
const mayHaveSlipped = () => state.game.jumps.length > 2 && state.game.status !== "won";

function offerSlip() {
  if (mayHaveSlipped()) slips().then((module) => module.offerSlip()).catch(ignoreError);
}

const goBack = () =>
  reviewer().then(({ backToMistake }) => backToMistake()).then(offerSlip, showError);

/** Few visits need confetti, so it is loaded only then. Without it, the board still glows. */
const celebrate = () =>
  import("../board/confetti.js").then((module) => module.throwConfetti(find("#board")), () => {});

const showEasiest = () => solution().then((module) => module.showEasiest()).catch(showError);

/**
 * The actions that are possible both while playing and while watching.
 * @type {Actions}
 */
const ALWAYS = {
  ...COMMON_ACTIONS,
  "puzzles": () => picker().then(({ pickPuzzle }) => pickPuzzle()).catch(showError),
  "edit": () => editor().then(({ edit }) => edit()).catch(showError),
  "paste": () => paste().then(({ showPaste }) => showPaste()).catch(showError),
  "progress": () => progress().then(({ showProgress }) => showProgress()).catch(showError),
  "today": () => puzzleOpener().then(({ openDaily }) => openDaily()).catch(showError),
  "yesterday": () => puzzleOpener().then(({ openYesterday }) => openYesterday()).catch(showError),
  "next": () =>
    state.set?.placeOf(state.game.puzzle)
      ? state.set.next()
      : puzzleOpener().then(({ openNext }) => openNext()).catch(showError),
  "show-set": (id) => sets().then(({ showSet }) => showSet(id)).catch(showError),
  "add-to-set": () => setAdder().then(({ addToSet }) => addToSet()).catch(showError),
  "share-result": () => resultSharer().then(({ shareResult }) => shareResult()).catch(showError),
  "share": () => share().then(({ shareGame }) => shareGame()).catch(showError),
};

/**
 * @param {import("../game/state.js").Mode} mode
 * @returns {Actions}
 */
function actionsIn(mode) {
  switch (mode.name) {
    case "opening":
    case "looking":
      return {};
    case "playing":
      return {
        ...ALWAYS,
        ...PLAY_ACTIONS,
        "undo": play.undo,
        "redo": play.redo,
        "restart": play.restart,
        "again": playAgain,
        "retry": () => ending().then(({ playEndingAgain }) => playEndingAgain()).catch(showError),
        "bring-back": play.bringBack,
        "hint": () => coach.hint()?.then(offerSlip),
        "see-slip": () => slips().then(({ showSlip }) => showSlip()).catch(showError),
        "package-again": () => slips().then((module) => module.tryPackageAgain()).catch(showError),
        "coach": coach.switchCoach,
        "back-to-mistake": goBack,
        "back-to-win": goBack,
        "mistake": (n) =>
          reviewer().then(({ backToMistake }) => backToMistake(Number(n))).catch(showError),
        "why": () => reviewer().then(({ why }) => why()).catch(showError),
        "why-later": () => reviewer().then(({ whyLater }) => whyLater()).catch(showError),
        "review": () => reviewer().then(({ reviewGame }) => reviewGame()).catch(showError),
        "solution": () => solution().then(({ showSolution }) => showSolution()).catch(showError),
        "best-line": showEasiest,
      };
    case "watching":
      return {
        ...ALWAYS,
        ...mode.actions(mode),
        "easiest": showEasiest,
        "fewest": () => solution().then((module) => module.showFewestMoves()).catch(showError),
        "back": () => {
          mode.actions(mode)["leave-solution"]?.("");
          if (mode.isFromEditor) {
            editor().then(({ reopenEditor }) => reopenEditor()).catch(showError);
          }
        },
        "play-position": () => editor().then(({ playFromHere }) => playFromHere()).catch(showError),
      };
  }
}

function followAddress() {
  const { puzzle, set } = history.state ?? {};
  if (hasLinkToFollow()) return share().then(({ openAddress }) => openAddress()).catch(showError);
  // Closing a dialog with Back restores the address from when a dialog was first opened.
  if (!puzzle || puzzle === state.game.puzzle.id || wasBackCaught()) return updateAddress();
  state.store.settings.choose({ puzzle, set });
  resumeWithSet();
}

/** @param {string} [notice] */
async function resumeWithSet(notice) {
  const id = state.store.settings.read().set;
  if (id) await sets().then(({ enterSet }) => enterSet(id), ignoreError);
  await resume(notice);
}

/** @param {import("../game/state.js").ChangeCause} change */
function onGameChange(change) {
  updateAddress();
  updateCommentary(change);
  // With the Coach switch on, the commentary judges every jump anyway.
  if (change.isCorrection && !state.coached) {
    reviewer().then(({ judgeCorrection }) => judgeCorrection()).catch(showError);
  }
  const { game, game: { unaided, isOver }, store } = state;
  if (isOver ? !game.isWon : game.replaced && !game.jumps.length) {
    gatherer().then(({ gatherMistakes }) => gatherMistakes(store.storage, game, change.isJump))
      .catch(ignoreError);
  }
  if (mayHaveSlipped() && (isOver ? !change.isBrowsing : change.isJump && !unaided)) {
    slips().then(({ lookForSlip }) => lookForSlip(change)).catch(ignoreError);
  }
  if (change.isJump && state.news.celebration === "big") celebrate();
  findAim();
  if (state.news.offer === "backup") askToKeepStorage();
}

startPage();
readEmbeddedData(document);
initState(
  { render, onGameChange, resultMessage, saveStatusText },
  new Store(browserStorage(), boards),
  new Game(classic()),
);
// With nothing stored to come back to, a reload follows the address like any other link.
if (!state.store.settings.entry.text) history.replaceState(null, "");

bindPlayEvents(() => actionsIn(state.mode));
bindLanguageSwitch();
watchOtherTabs();
watchDate();
const slider = findAs("#seek", HTMLInputElement);
slider.addEventListener("input", () => play.seek(slider.valueAsNumber));
slider.addEventListener("pointerdown", () => play.dragTimeline(true));
addEventListener("pointerup", () => play.dragTimeline(false));
// A browser sends pointercancel as soon as a finger moves, so a touch drag ends with its touch
// events.
addEventListener("touchend", () => play.dragTimeline(false));
addEventListener("touchcancel", () => play.dragTimeline(false));
addEventListener("hashchange", followAddress);

function begin() {
  update({ invited: state.store.inviteOnce() });
  if (location.hash === "#progress") {
    history.replaceState(null, "", location.pathname + location.search);
    resumeWithSet().then(() => ALWAYS.progress?.(""));
  } else if (hasLinkToFollow()) followAddress();
  else resumeWithSet();
}

// If the boards cannot be loaded, the store is migrated at a later visit.
const boardsNeeded = hasSavesToMigrate(state.store) ? loadPart("boards") : Promise.resolve();
boardsNeeded.then(() => migrate(state.store), ignoreError).then(begin);
