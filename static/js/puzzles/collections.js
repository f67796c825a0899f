// The dialog of one of the library's collections. The ladder is shown chapter by chapter, and the
// others a page at a time.

import { cloneTemplate } from "../board/markup.js";
import { showDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { card, showPages } from "./cards.js";

/** @import { Chapter, Collection, Listing } from "../core/library.js" */
/** @import { GameState } from "../game/state.js" */

const PUZZLES_PER_PAGE = 24;

/** @type {Collection} */
let shown;

/**
 * The listings that are on the board which the player has chosen, or all if they have chosen none.
 * @param {GameState} state
 * @param {Listing[]} listings
 */
export const filtered = (state, listings) =>
  listings.filter(({ boardId }) => [boardId, ""].includes(state.boardFilter));

/**
 * @param {GameState} state
 * @param {Collection} collection
 */
export function showCollection(state, collection) {
  shown = collection;
  drawCollection(state);
  showDialog("collection");
  find("#collection").scrollTop = 0; // it may have been left scrolled, in another collection
  // The first chapter is in view anyway, and so is the filter above it.
  document.querySelector(".chapter + .chapter[open]")?.scrollIntoView({ block: "nearest" });
}

/** @param {GameState} state */
export function drawCollection(state) {
  const { title, summary, chapters } = shown;
  const [listings, { records }] = [filtered(state, shown.listings), state.store];
  /** @param {Listing} listing */
  const isSolved = ({ puzzleId }) => records.read(puzzleId).solved;
  /** @param {Listing} listing */
  const cardFor = ({ puzzle, grade }) =>
    card(state, puzzle, records.read(puzzle.id), t("grade {n}", { n: grade }));
  // Players come to the classic game directly, so it says nothing about their place in a collection.
  const open = listings.find(({ puzzleId: id }) =>
    id === state.ownGame.puzzle.id && id !== "classic"
  );
  const place = open ?? listings.find((listing) => !isSolved(listing)) ?? listings[0];

  find("#collection-title").textContent = title;
  find("#collection-summary").textContent = listings.length
    ? summary
    : t("This collection has no puzzle on that board.");
  find("#chapters").replaceChildren(
    ...chapters.filter((chapter) => filtered(state, chapter.listings).length)
      .map((chapter) => chapterOf(state, chapter, chapter === place.chapter, isSolved, cardFor)),
  );
  showPages(
    find("#collection-cards"),
    chapters.length ? [] : listings,
    (listing) => [cardFor(listing)],
    {
      size: PUZZLES_PER_PAGE,
      at: listings.indexOf(place),
    },
  );
}

/**
 * A chapter's cards are not drawn until it is opened.
 * @param {GameState} state
 * @param {Chapter} chapter
 * @param {boolean} isOpen
 * @param {(listing: Listing) => boolean} isSolved
 * @param {(listing: Listing) => HTMLElement} cardFor
 */
function chapterOf(state, chapter, isOpen, isSolved, cardFor) {
  const details = /** @type {HTMLDetailsElement} */ (cloneTemplate("chapter"));
  const [summary, cards] = details.children;
  const [name, count, bar] = summary.children;
  const listings = filtered(state, chapter.listings);
  const [n, total] = [listings.filter(isSolved).length, listings.length];
  const isFinished = chapter.listings.every(isSolved);
  name.textContent = `${shown.chapters.indexOf(chapter) + 1}. ${chapter.title}`;
  count.textContent = isFinished ? t("✓ Finished") : t("{n} of {total}", { n, total });
  Object.assign(bar, { value: n, max: total });
  details.classList.toggle("finished", isFinished);

  const drawCards = () =>
    details.open && !cards.firstChild && cards.append(...listings.map(cardFor));
  details.addEventListener("toggle", drawCards);
  details.open = isOpen;
  drawCards();
  return details;
}
