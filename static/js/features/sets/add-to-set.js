// The dialog that adds a puzzle to one of the player's sets, or to a new one.

import { MAX_PUZZLES } from "../../core/set-link.js";
import { sayBriefly } from "../../ui/announcer.js";
import { closeDialog, showDialog } from "../../ui/dialogs.js";
import { find, findAs, make } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { state } from "../../ui/state.js";
import { indexIn, readTitle, sets, unsavedText } from "./own-sets.js";

const [status, field] = [find("#add-status"), findAs("#new-title", HTMLInputElement)];

/** @type {{puzzle: import("../../core/puzzle.js").Puzzle, tell: (text: string) => void}} */
let adding;

/**
 * @param {typeof adding.puzzle} [puzzle]
 * @param {typeof adding.tell} [tell] is given the news, once the dialog has closed
 */
export function addToSet(puzzle = state.game.puzzle, tell = sayBriefly) {
  adding = { puzzle, tell };
  const choices = sets.all().map(({ id, title, puzzles }) => {
    const count = make("small", t("puzzleCount", { n: puzzles.length }));
    const choice = make("button", make("bdi", title), " ", count);
    choice.addEventListener("click", () => addTo(id));
    return choice;
  });
  find("#set-choices").replaceChildren(...choices);
  find("#set-choices").hidden = !choices.length;
  status.textContent = field.value = "";
  showDialog("add-to-set");
}

/** @param {string} id */
function addTo(id) {
  const set = sets.read(id);
  if (!set) return addToSet(adding.puzzle, adding.tell); // another tab has deleted it
  const { title, puzzles } = set;
  if (indexIn(puzzles, adding.puzzle) >= 0) return status.textContent = t("alreadyIn", { title });
  if (puzzles.length >= MAX_PUZZLES) return status.textContent = t("setFull", { n: MAX_PUZZLES });
  sets.entry(id).write({ title, puzzles: [...puzzles, adding.puzzle] });
  closeDialog();
  adding.tell(sentences(t("added", { title, n: puzzles.length + 1 }), unsavedText(id)));
}

find("#new-set").addEventListener("submit", (event) => {
  event.preventDefault();
  const { title: typed, fault } = readTitle(field.value);
  if (fault) return status.textContent = fault;
  const title = typed || field.placeholder;
  // A player who types the title of a set that they have means that set.
  addTo(sets.all().find((set) => set.title === title)?.id ?? sets.add({ title, puzzles: [] }));
});
