// Plays back a game, such as a solution, on the board. The player's own game is not changed.

import { Game } from "../../core/game.js";
import { Puzzle } from "../../core/puzzle.js";
import { catchNextBack } from "../../ui/back-button.js";
import { copy, tryToCopy } from "../../ui/clipboard.js";
import { showDialog } from "../../ui/dialogs.js";
import { button, find, findAs, scrollToBoard } from "../../ui/dom.js";
import { writeGame } from "../../ui/game-to-text.js";
import { jumpText, sentences, t, tn } from "../../ui/i18n.js";
import { packageText } from "../../ui/package-names.js";
import { ignoreRequestError } from "../../ui/request-errors.js";
import { choose } from "../../ui/settings-actions.js";
import { pegsLeftText } from "../../play/texts.js";
import { errorShownIn } from "../actions.js";
import { hasLinkToFollow } from "../address.js";
import { loadFeature } from "../load-parts.js";
import { drawPlayback } from "./playback-panel.js";

/** @import { GameState, Watching } from "../state.js" */

/**
 * The time from one jump to the next at each pace. The slowest leaves time to move a real peg.
 * @type {Record<string, number>}
 */
const PACES_MS = { slow: 4000, normal: 900, fast: 400 };

const pace = findAs("#pace", HTMLSelectElement);

/** @param {GameState} state */
const printer = (state) => loadFeature(state, "print", () => import("./print-solution.js"));

/**
 * Shows a game from where it stands to its end.
 * @param {GameState} state
 * @param {Game} game
 * @param {string} title
 * @param {Partial<Pick<Watching, "plan" | "isFromEditor" | "line">>} [options]
 */
export function watch(state, game, title, { plan = null, isFromEditor = false, line = null } = {}) {
  const { verdicts, comment, watching: before } = state;
  const watching = withText({
    game,
    first: game.played,
    plan,
    title,
    isFromEditor,
    line,
    running: false,
    draw: drawPlayback,
    actions: actionsWhile,
  });
  state.play.put({ game: state.game }); // this lets go of any peg
  state.showOnly({ verdicts, comment, watching });
  pace.onchange = () => choose(state, { pace: pace.value });
  // If a link has just opened this playback, there is no game to go back to, so Back leaves the
  // page.
  if (!hasLinkToFollow()) catchNextBack();
  // The browser's own Print command waits for nothing. If this fails now, the button tries again.
  printer(state).then(({ bindPrinting }) => bindPrinting(state), ignoreRequestError);
  state.announce(watching.text);
  // A player who has only chosen the other line keeps their place among the controls.
  if (!before) button("play-pause").focus({ preventScroll: true });
  scrollToBoard();
}

/**
 * @param {GameState} state
 * @param {Watching} watching
 * @returns {import("../../play/controls.js").Actions}
 */
function actionsWhile(state, watching) {
  const [back, on] = [-1, 1].map((by) => () =>
    showStep(state, watching, watching.game.played + by, false)
  );
  const stop = () => stopWatching(state, watching);
  return {
    "undo": back,
    "redo": on,
    "step-back": back,
    "step-on": on,
    "go-to": (index) => showStep(state, watching, watching.first + Number(index), false),
    "play-pause": () => playOrPause(state, watching),
    "copy-solution": () => copySolution(state, watching),
    "print": () =>
      printer(state).then(({ printSolution }) => printSolution(state)).catch(errorShownIn(state)),
    "leave-solution": stop,
    "let-go": stop,
    "back": stop,
  };
}

/**
 * @param {GameState} state
 * @param {Watching} watching
 */
function stopWatching(state, { game }) {
  const isBrowsing = game.jumps === state.game.jumps;
  state.play.remark = null;
  state.update({ watching: null, answer: null, isBrowsing });
  state.announce(isBrowsing ? t("Redo steps through the game.") : t("Your game is back."));
  button("more").focus({ preventScroll: true });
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
  const watching = withText({ ...from, game, running: running && game.canRedo });
  state.play.remark = null;
  state.update({ watching });
  state.announce(stepText(watching));
  if (!watching.running) return;
  // Any action in the meantime replaces this object, and that stops the playback.
  const goOn = () => state.watching === watching && showStep(state, watching, count + 1, true);
  setTimeout(goOn, PACES_MS[state.settings.pace] ?? PACES_MS.normal);
}

/**
 * @param {Omit<Watching, "text">} watching
 * @returns {Watching}
 */
const withText = (watching) => ({
  ...watching,
  text: sentences(watching.title, stepText(watching)),
});

/**
 * Describes the next jump, which is the one that the arrow shows. Jumps are numbered from the
 * game's start.
 * @param {Pick<Watching, "game" | "plan">} watching
 */
function stepText({ game, plan }) {
  const { position, jumps, played, status } = game;
  if (played === jumps.length) {
    const n = position.pegs.size;
    return status === "blocked"
      ? tn(
        "No jump is left, and {n} peg is stranded.",
        "No jump is left, and {n} pegs are stranded.",
        { n },
      )
      : pegsLeftText(game);
  }
  const total = jumps.length;
  const next = t("Next, jump {n} of {total}: {jump}.", {
    n: played + 1,
    total,
    jump: jumpText(jumps[played]),
  });
  return sentences(packageText(plan?.packageAt(position), position), next);
}

/**
 * Copies the watched jumps as a game of their own, which starts where the playback does.
 * @param {GameState} state
 * @param {Watching} watching
 */
async function copySolution(state, watching) {
  const { game: { history, goal, jumps }, first } = watching;
  const field = findAs("#solution-text", HTMLTextAreaElement);
  field.value = writeGame(new Game(Puzzle.at(history[first], goal), { jumps: jumps.slice(first) }));
  if (await tryToCopy(field.value)) {
    return state.play.sayBriefly(sentences(t("Copied."), stepText(watching)));
  }
  showDialog("solution-copy");
  await copy(field, find("#solution-status"));
}

// The part was added at the end of the page, but its controls belong in the panel.
find("#playing").after(find("#playback"));
