// The view My sets, which lists the player's sets and makes a new one.

import { isTime, localDayAt } from "../../core/dates.js";
import { Position } from "../../core/position.js";
import { find, findAs, setText } from "../../ui/dom.js";
import { dayText, isolated, t } from "../../ui/i18n.js";
import { addToSet } from "../../library/add-to-set.js";
import { OwnSet } from "../../library/own-sets.js";
import { titleOf } from "../../library/titles.js";
import { cardOf, pictureOf } from "../cards.js";
import { miniature } from "../../library/miniature.js";
import { showPages } from "../pager.js";

/** @import { Context } from "../../library/context.js" */

const [status, field] = [find("#sets-status"), findAs("#make-title", HTMLInputElement)];

/** @type {import("../views.js").View} */
export const setsView = {
  draw,
  bind(state) {
    find("#make-set").addEventListener("submit", (event) => {
      event.preventDefault();
      const set = OwnSet.titled(state, field);
      if (typeof set === "string") setText(status, set);
      else location.hash = `add/${set.id}`;
    });
    find("#add-open").addEventListener("click", () => {
      addToSet(state, state.store.openGame.puzzle, (text) => {
        draw(state);
        setText(status, text);
      });
    });
  },
  leave: () => status.textContent = field.value = "",
};

/** @param {Context} state */
function draw(state) {
  showPages(find("#set-list"), state.store.sets.latestIds(), (id) => cardOfSet(state, id));
  const puzzle = titleOf(state, state.store.openGame.puzzle);
  setText(find("#add-open"), t("Add “{puzzle}” to a set", { puzzle }));
}

/**
 * A set's card, as a list that is empty if the set cannot be read.
 * @param {Context} state
 * @param {string} id
 */
function cardOfSet(state, id) {
  const set = new OwnSet(state, id);
  if (!set.title) return [];
  const count = new Text(t("{n} of {total}", set.count));
  set.askAboutLostGames().then(() => count.data = t("{n} of {total}", set.count));
  const shown = set.unsolvedAfter() ?? set.puzzles[0];
  const picture = shown
    ? pictureOf(shown)
    : miniature(new Position(state.store.openGame.start.board, []));
  // The date tells a set from an earlier copy of it.
  const date = isTime(Number(id)) ? dayText(localDayAt(Number(id))) : undefined;
  return [cardOf(`#set/${id}`, picture, isolated(set.title), date, count)];
}
