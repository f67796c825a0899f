// The views of the ladder, which is shown chapter by chapter, and of the shapes.

import { orNull } from "../core/or-null.js";
import { cloneTemplate } from "../board/markup.js";
import { find, findAs } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { nextRung, onChosenBoard, solvedOf } from "../library/next.js";
import { card, difficultyText } from "./cards.js";

/** @import { Listing } from "../core/library.js" */
/** @import { Context } from "../library/context.js" */

const filter = findAs("#board-filter", HTMLSelectElement);

/**
 * @param {Context} state
 * @param {Listing} listing
 */
const cardFor = (state, listing) => card(state, listing.puzzle, { about: difficultyText(listing) });

/** @type {import("./views.js").View} */
export const shapesView = {
  draw(state) {
    const { listings } = state.library.collection("shapes");
    const cardsOf = (/** @type {boolean} */ isFigure) =>
      listings.filter(({ figure }) => Boolean(figure) === isFigure)
        .map((listing) => cardFor(state, listing));
    find("#shapes-to-clear").replaceChildren(...cardsOf(true));
    find("#shapes-to-make").replaceChildren(...cardsOf(false));
  },
};

/** @type {import("./views.js").View} */
export const ladderView = {
  draw: drawLadder,
  bind(state) {
    filter.addEventListener("change", () => {
      state.store.settings.choose({ board: filter.value });
      drawLadder(state);
    });
  },
};

/**
 * The chapter of the next rung is open. The history keeps which others are, so Back finds them so.
 * @param {Context} state
 */
function drawLadder(state) {
  const { chapters } = state.library.collection("ladder");
  const { board } = state.store.settings.read();
  filter.value = state.store.boards.has(board) ? board : "";
  /** @type {number[] | undefined} */
  const opened = history.state?.board === filter.value ? history.state.chapters : undefined;
  const present = nextRung(state)?.chapter;
  find("#chapters").replaceChildren(...chapters.flatMap((chapter, index) => {
    const listings = onChosenBoard(state, chapter.listings);
    if (!listings.length) return [];
    const details = folded(
      `${index + 1}. ${chapter.title}`,
      opened?.includes(index) ?? chapter === present,
      () => listings.map((listing) => cardFor(state, listing)),
    );
    const [, count, bar] = details.children[0].children;
    const { n, total } = solvedOf(state, listings);
    const isFinished = solvedOf(state, chapter.listings).n === chapter.listings.length;
    count.textContent = isFinished ? t("✓ Finished") : t("{n} of {total}", { n, total });
    Object.assign(bar, { value: n, max: total, hidden: false });
    details.classList.toggle("finished", isFinished);
    details.dataset.index = String(index);
    details.addEventListener("toggle", rememberChapters);
    return [details];
  }));
  // The first chapter is in view anyway, and so is the filter above it.
  if (!opened) find("#chapters").querySelector("* + [open]")?.scrollIntoView({ block: "nearest" });
}

function rememberChapters() {
  const open = [...document.querySelectorAll("#chapters > [open]")];
  const chapters = open.map((details) => Number(details.getAttribute("data-index")));
  orNull(() => history.replaceState({ ...history.state, board: filter.value, chapters }, ""));
}

/**
 * Cards that can be folded away. They are not drawn until they are first shown.
 * @param {string} title
 * @param {boolean} isOpen
 * @param {() => HTMLElement[]} makeCards
 */
export function folded(title, isOpen, makeCards) {
  const details = /** @type {HTMLDetailsElement} */ (cloneTemplate("chapter"));
  const [summary, cards] = details.children;
  summary.children[0].textContent = title;
  const drawCards = () => details.open && !cards.firstChild && cards.append(...makeCards());
  details.addEventListener("toggle", drawCards);
  details.open = isOpen;
  drawCards();
  return details;
}
