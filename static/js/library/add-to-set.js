// The dialog that adds a puzzle to one of the player's sets, or to a new one.

import { Game } from "../core/game.js";
import { MAX_PUZZLES } from "../core/set-link.js";
import { closeDialog, dialog, showDialog } from "../ui/dialogs.js";
import { find, findAs, make } from "../ui/dom.js";
import { isolated, sentences, t, tn } from "../ui/i18n.js";
import { askOnceToKeepStorage } from "../ui/keep-storage.js";
import { askAboutStarts, hopelessText, unplayableText } from "./aim.js";
import { indexIn, readTitle, unsavedText } from "./own-sets.js";

/** @import { GameState } from "../game/state.js" */

const [status, field] = [find("#add-status"), findAs("#new-title", HTMLInputElement)];

/**
 * @typedef {object} Adding
 * @property {import("../core/puzzle.js").Puzzle} puzzle
 * @property {(message: string) => unknown} onClose is given a text to show, or an empty one
 * @property {string} [message] says that the puzzle was added, once it has been
 */

/** @type {Adding} */
let adding;

/**
 * The state of the page that has opened the dialog.
 * @type {GameState}
 */
let state;

/**
 * @param {GameState} pageState
 * @param {Adding["puzzle"]} [puzzle]
 * @param {Adding["onClose"]} [onClose]
 */
export function addToSet(
  pageState,
  puzzle = undefined,
  onClose = (text) => text && state.play.sayBriefly(text),
) {
  state = pageState;
  puzzle ??= state.game.puzzle;
  const game = new Game(puzzle);
  if (game.isOver) return onClose(unplayableText(game));
  adding = { puzzle, onClose };
  const choices = state.store.sets.all().map(({ id, title, puzzles }) => {
    const count = make("small", tn("{n} puzzle", "{n} puzzles", { n: puzzles.length }));
    const choice = make("button", isolated(title), " ", count);
    choice.addEventListener("click", () => addTo(id));
    return choice;
  });
  find("#set-choices").replaceChildren(...choices);
  find("#set-choices").hidden = !choices.length;
  status.textContent = field.value = "";
  showDialog("add-to-set");
  warnIfLost(game);
}

/**
 * Whoever hands a puzzle out should know if it cannot be won.
 * @param {Game} game
 */
async function warnIfLost(game) {
  await askAboutStarts(state, [game.puzzle]);
  if (adding.puzzle === game.puzzle) status.textContent ||= hopelessText(game);
}

/** @param {string} id */
function addTo(id) {
  const set = state.store.sets.read(id);
  if (!set) return addToSet(state, adding.puzzle, adding.onClose); // another tab has deleted it
  const { title, puzzles } = set;
  if (indexIn(puzzles, adding.puzzle) >= 0) {
    return status.textContent = t("This puzzle is already in “{title}”.", { title });
  }
  if (puzzles.length >= MAX_PUZZLES) {
    return status.textContent = t(
      "That set is full: it can have {n} puzzles. Choose another, or make a new one.",
      { n: MAX_PUZZLES },
    );
  }
  state.store.sets.entry(id).write({ title, puzzles: [...puzzles, adding.puzzle] });
  const warning = unsavedText(state, id) ||
    askOnceToKeepStorage(state.store.settings) &&
      sentences(
        t("A browser may clear your progress: Safari does, after a week away."),
        t("You can back it up in My progress."),
      );
  adding.message = sentences(
    t("Added to “{title}”, as number {n}. Your sets are under Puzzles.", {
      title,
      n: puzzles.length + 1,
    }),
    warning,
  );
  closeDialog();
}

find("#new-set").addEventListener("submit", (event) => {
  event.preventDefault();
  const { title: typed, fault } = readTitle(field.value);
  if (fault) return status.textContent = fault;
  const title = typed || field.placeholder;
  // A player who types the title of a set that they have means that set.
  addTo(
    state.store.sets.all().find((set) => set.title === title)?.id ??
      state.store.sets.add({ title, puzzles: [] }),
  );
});
dialog("add-to-set").addEventListener("close", () => {
  if (!dialog("add-to-set").open) adding.onClose(adding.message ?? "");
});
