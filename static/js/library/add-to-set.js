// The dialog that adds a puzzle to one of the player's sets, or to a new one.

import { Game } from "../core/game.js";
import { LatestRequest } from "../client/server-client.js";
import { closeDialog, dialog, showDialog } from "../ui/dialogs.js";
import { find, findAs, make } from "../ui/dom.js";
import { isolated, sentences, t, tn } from "../ui/i18n.js";
import { askAboutStarts, hopelessText, unplayableText } from "./aim.js";
import { OwnSet } from "./own-sets.js";

/** @import { Context } from "./context.js" */

const latest = new LatestRequest();

/**
 * @param {Context} state
 * @param {import("../core/puzzle.js").Puzzle} puzzle
 * @param {(message: string) => unknown} tell shows on the page how it went, once the dialog has gone
 */
export function addToSet(state, puzzle, tell) {
  const [status, field] = [find("#add-status"), findAs("#new-title", HTMLInputElement)];
  const game = new Game(puzzle);
  if (game.isOver) return tell(unplayableText(game));

  /** @param {OwnSet} set */
  function addTo(set) {
    if (!set.title) return addToSet(state, puzzle, tell); // another tab has deleted it
    status.textContent = set.add(puzzle);
    if (status.textContent) return;
    const message = sentences(
      t("Added to “{title}”, as number {n}.", { title: set.title, n: set.puzzles.length }),
      set.warnAboutStorage() || t("Your sets are under Puzzles."),
    );
    dialog("add-to-set").addEventListener("close", () => tell(message), { once: true });
    closeDialog();
  }

  const choices = state.store.sets.all().map(({ id, title, puzzles }) => {
    const count = make("small", tn("{n} puzzle", "{n} puzzles", { n: puzzles.length }));
    const choice = make("button", isolated(title), " ", count);
    choice.addEventListener("click", () => addTo(new OwnSet(state, id)));
    return choice;
  });
  find("#set-choices").replaceChildren(...choices);
  find("#set-choices").hidden = !choices.length;
  find("#new-set").onsubmit = (event) => {
    event.preventDefault();
    const set = OwnSet.titled(state, field);
    if (typeof set === "string") status.textContent = set;
    else addTo(set);
  };
  status.textContent = field.value = "";
  showDialog("add-to-set");

  // Whoever hands a puzzle out should know if it cannot be won.
  const signal = latest.renew();
  askAboutStarts(state, [puzzle]).then(() => {
    if (!signal.aborted) status.textContent ||= hopelessText(game);
  });
}
