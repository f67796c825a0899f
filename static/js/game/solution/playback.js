// Plays back a game, such as a solution, on the board. The player's own game is not changed.

import { Game } from "../../core/game.js";
import { Puzzle } from "../../core/puzzle.js";
import { writeGame } from "../../ui/game-to-text.js";
import { hasLinkToFollow } from "../address.js";
import { announce, onRequestError, sayBriefly } from "../../ui/announcer.js";
import { catchNextBack } from "../../ui/back-button.js";
import { showDialog } from "../../ui/dialogs.js";
import { button, find, findAs, scrollToBoard } from "../../ui/dom.js";
import { jumpText, sentences, t, tn } from "../../ui/i18n.js";
import { loadFeature } from "../load-parts.js";
import { packageText } from "../../ui/package-names.js";
import { choose } from "../../ui/settings-actions.js";
import { state, TRANSIENT_DEFAULTS, update } from "../state.js";
import { copy, tryToCopy } from "../../ui/clipboard.js";
import { drawPlayback } from "./playback-panel.js";

/** @import { Watching } from "../state.js" */

/**
 * The time from one jump to the next at each pace. The slowest leaves time to move a real peg.
 * @type {Record<string, number>}
 */
const PACES_MS = { slow: 4000, normal: 900, fast: 400 };

const printer = () => loadFeature("print", () => import("./print-solution.js"));

/**
 * Shows a game from where it stands to its end.
 * @param {Game} game
 * @param {string} title
 * @param {Partial<Pick<Watching, "plan" | "isFromEditor" | "line">>} [options]
 */
export function watch(game, title, { plan = null, isFromEditor = false, line = null } = {}) {
  const { verdicts, coachMessage, mode: { name: modeBefore } } = state;
  const mode = withText({
    name: "watching",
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
  update({ ...TRANSIENT_DEFAULTS, verdicts, coachMessage, mode });
  // If a link has just opened this playback, there is no game to go back to, so Back leaves the
  // page.
  if (!hasLinkToFollow()) catchNextBack();
  // The browser's own Print command waits for nothing. If this fails now, the button tries again.
  printer().catch(onRequestError(() => {}));
  announce(mode.text);
  // A player who has only chosen the other line keeps their place among the controls.
  if (modeBefore !== "watching") button("play-pause").focus({ preventScroll: true });
  scrollToBoard();
}

/**
 * @param {Watching} mode
 * @returns {import("../../play/controls.js").Actions}
 */
function actionsWhile(mode) {
  const [back, on] = [-1, 1].map((by) => () => showStep(mode, mode.game.played + by, false));
  const stop = () => stopWatching(mode);
  return {
    "undo": back,
    "redo": on,
    "step-back": back,
    "step-on": on,
    "go-to": (index) => showStep(mode, mode.first + Number(index), false),
    "play-pause": () => playOrPause(mode),
    "copy-solution": () => copySolution(mode),
    "print": () =>
      printer().then(({ printSolution }) => printSolution()).catch(onRequestError(sayBriefly)),
    "leave-solution": stop,
    "let-go": stop,
    "hint": () => sayBriefly(t("You are watching a solution. Leave it to play.")),
  };
}

/** @param {Watching} mode */
function stopWatching({ game }) {
  const isBrowsing = game.jumps === state.game.jumps;
  update({ mode: { name: "playing" }, briefMessage: null, answerMessage: null, isBrowsing });
  announce(isBrowsing ? t("Redo steps through the game.") : t("Your game is back."));
  button("more").focus({ preventScroll: true });
}

/** @param {Watching} mode */
function playOrPause(mode) {
  if (mode.running) update({ mode: { ...mode, running: false } });
  else showStep(mode, mode.game.canRedo ? mode.game.played + 1 : mode.first, true);
}

/**
 * @param {Watching} from
 * @param {number} count
 * @param {boolean} running
 */
function showStep(from, count, running) {
  const game = from.game.seek(Math.max(from.first, count));
  const mode = withText({ ...from, game, running: running && game.canRedo });
  update({ mode, briefMessage: null });
  announce(stepText(mode));
  if (!mode.running) return;
  // Any action in the meantime replaces the mode object, and that stops the playback.
  const goOn = () => state.mode === mode && showStep(mode, count + 1, true);
  setTimeout(goOn, PACES_MS[state.settings.pace] ?? PACES_MS.normal);
}

/**
 * @param {Omit<Watching, "text">} mode
 * @returns {Watching}
 */
const withText = (mode) => ({ ...mode, text: sentences(mode.title, stepText(mode)) });

/**
 * Describes the next jump, which is the one that the arrow shows. Jumps are numbered from the
 * game's start.
 * @param {Pick<Watching, "game" | "plan">} mode
 */
function stepText({ game: { position, jumps, played, status }, plan }) {
  if (played === jumps.length) {
    const n = position.pegs.size;
    return status === "blocked"
      ? tn(
        "No jump is left, and {n} peg is stranded.",
        "No jump is left, and {n} pegs are stranded.",
        { n },
      )
      : tn("{n} peg left.", "{n} pegs left.", { n });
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
 * @param {Watching} mode
 */
async function copySolution(mode) {
  const { game: { history, goal, jumps }, first } = mode;
  const field = findAs("#solution-text", HTMLTextAreaElement);
  field.value = writeGame(new Game(Puzzle.at(history[first], goal), { jumps: jumps.slice(first) }));
  if (await tryToCopy(field.value)) return sayBriefly(sentences(t("Copied."), stepText(mode)));
  showDialog("solution-copy");
  await copy(field, find("#solution-status"));
}

// The part was added at the end of the page, but its controls belong in the panel.
find("#playing").after(find("#playback"));
const pace = findAs("#pace", HTMLSelectElement);
pace.addEventListener("change", () => choose({ pace: pace.value }));
