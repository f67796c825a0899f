// The view in which the player fills a set from the library, with one press for each puzzle.

import { find, make, setText } from "../../ui/dom.js";
import { sentences, tn } from "../../ui/i18n.js";
import { titleOf } from "../../library/titles.js";
import { difficultyText, pictureOf } from "../cards.js";
import { folded } from "../collections.js";
import { setOfView } from "./hand-out.js";

/** @import { Listing } from "../../core/library.js" */
/** @import { Context } from "../../library/context.js" */
/** @import { OwnSet } from "../../library/own-sets.js" */

const [list, status] = [find("#puzzles-to-add"), find("#adding-status")];

/** @type {import("../views.js").View} */
export const addView = {
  draw(state, id) {
    const set = setOfView(state, "add", id, 0);
    if (!set) return;
    find("#adding-done").setAttribute("href", `#set/${id}`);
    const { library } = state;
    const groups = [...library.collection("ladder").chapters, library.collection("shapes")];
    // A view that is drawn again keeps the chapters that are open.
    if (!list.firstChild) {
      list.append(
        ...groups.map(({ title, listings }, n) =>
          folded(title, n === 0, () => listings.map((listing) => toggleFor(state, set, listing)))
        ),
      );
    }
    drawMembers(set);
  },
  leave: () => list.replaceChildren(),
};

/**
 * @param {Context} state
 * @param {OwnSet} set
 * @param {Listing} listing
 */
function toggleFor(state, set, listing) {
  const { puzzle } = listing;
  const about = make("small", difficultyText(listing));
  const toggle = make("button", pictureOf(puzzle), make("b", titleOf(state, puzzle)), " ", about);
  Object.assign(toggle, { className: "card", value: puzzle.key });
  drawToggle(set, toggle);
  toggle.addEventListener("click", () => {
    const isIn = set.numberOf(puzzle) > 0;
    if (isIn) set.remove(puzzle);
    drawMembers(set, !isIn && (set.add(puzzle) || set.warnAboutStorage()));
  });
  return toggle;
}

/**
 * @param {OwnSet} set
 * @param {HTMLButtonElement} toggle
 */
function drawToggle(set, toggle) {
  const n = set.numberOf({ key: toggle.value });
  toggle.ariaPressed = String(n > 0);
  toggle.dataset.number = String(n);
}

/**
 * @param {OwnSet} set
 * @param {string | false} [remark]
 */
function drawMembers(set, remark) {
  for (const toggle of list.querySelectorAll("button")) drawToggle(set, toggle);
  const blanks = { title: set.title, n: set.puzzles.length };
  const size = tn(
    "“{title}” is a set of {n} puzzle.",
    "“{title}” is a set of {n} puzzles.",
    blanks,
  );
  setText(status, sentences(size, remark));
}
