// The view of one set. It lists the puzzles and says which are solved. From there the set can be
// changed, printed and started afresh.

import { MAX_PUZZLES } from "../../core/set-link.js";
import { LatestRequest } from "../../client/server-client.js";
import { cloneTemplate } from "../../board/markup.js";
import { nameOfBoard } from "../../ui/boards.js";
import { showDialog } from "../../ui/dialogs.js";
import { button, find, findAs, make } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { localWarning } from "../../ui/local-warning.js";
import { onRequestError } from "../../ui/request-errors.js";
import { askAboutStarts } from "../../library/aim.js";
import { addressOf } from "../../library/links.js";
import { OwnSet, readTitle } from "../../library/own-sets.js";
import { titleOf } from "../../library/titles.js";
import { card } from "../cards.js";
import { clearWorksheet, drawPuzzlePages, drawWorksheet } from "./worksheet.js";

/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { Context } from "../../library/context.js" */

const [status, list] = [find("#set-status"), find("#set-puzzles")];
const name = findAs("#set-name", HTMLInputElement);
const printing = new LatestRequest();

/**
 * `undo` takes back the deletion of a puzzle or of the whole set, if that was the last change.
 * @typedef {{state: Context, set: OwnSet, isEditing?: boolean, undo?: (() => boolean) | null}} Shown
 */

/** @type {Shown | null} it is null while another view is on show */
let current = null;

/** @type {import("../views.js").View} */
export const setView = {
  draw(state, id) {
    const shown = current = current?.set.id === id
      ? current
      : { state, set: new OwnSet(state, id) };
    draw(shown);
    // The aims are for the worksheet, which the browser may ask for at any moment.
    const before = JSON.stringify(shown.set.count);
    askAboutStarts(state, shown.set.puzzles).then(() => {
      if (current === shown && JSON.stringify(shown.set.count) !== before) draw(shown);
    });
  },
  bind,
  leave() {
    current = null;
    printing.renew();
    clearWorksheet();
  },
};

/** @param {Shown} shown */
function draw(shown, notice = "") {
  const { set, isEditing = false, undo } = shown;
  const { id, title, puzzles, count } = set;
  find('[data-view="set"] h1').replaceChildren(make("bdi", title || t("Set")));
  if (!isEditing) name.value = name.defaultValue = title;
  find("#set-summary").textContent = puzzles.length
    ? t("Solved: {n} of {total}", count)
    : t("This set is empty.");
  find("#set-edit").textContent = isEditing ? t("Finish editing") : t("Edit");
  find("#set-edit").ariaExpanded = String(isEditing);
  list.classList.toggle("editing", isEditing);
  list.replaceChildren(...puzzles.map((puzzle) => rowOf(shown, puzzle)));
  find("#set-bar").hidden = !title;
  find("#set-tools").hidden = find("#set-delete").hidden = !title || !isEditing;
  find("#set-undo").hidden = !undo;
  find("#set-buttons").hidden = find("#set-print-note").hidden = !puzzles.length;
  find("#set-afresh").hidden = !puzzles.length || isEditing;
  for (const view of ["add", "share", "result"]) {
    find(`#set-${view}`).setAttribute("href", `#${view}/${id}`);
  }
  const next = set.unsolvedAfter() ?? puzzles[0];
  if (next) find("#set-play").setAttribute("href", addressOf(next, { set: id }));
  // Once all is solved, what is left to do is to hand the result in.
  const isSolved = count.n === count.total;
  find("#set-play").hidden = isSolved;
  find("#set-result").classList.toggle("accent", isSolved);
  const praise = isSolved && count.n > 0 && t("You have solved the whole set!");
  const gone = undo
    ? t("The set is deleted. Your games and records stay.")
    : t("This browser has no such set. To pass a set on, use the link under Share.");
  status.textContent = title ? sentences(notice || praise, set.unsavedText) : gone;
}

/**
 * @param {Shown} shown
 * @param {Puzzle} puzzle
 */
function rowOf(shown, puzzle) {
  const { state, set } = shown;
  const n = set.numberOf(puzzle);
  // A set-up puzzle's title would only repeat the pegs, which the card says anyway.
  const isSetUp = puzzle.kind === "custom" && !state.library.listingOf(puzzle);
  const title = isSetUp ? nameOfBoard(puzzle.start.board) : titleOf(state, puzzle);
  const element = card(state, puzzle, { title: `${n}. ${title}`, record: set.resultIn(puzzle) });
  element.href = addressOf(puzzle, { set: set.id });
  if (!shown.isEditing) return make("li", element);

  const tools = cloneTemplate("set-row-tools");
  const [up, down, remove] = tools.children;
  Object.assign(up, { ariaLabel: t("Move puzzle {n} up", { n }), ariaDisabled: String(n === 1) });
  Object.assign(down, {
    ariaLabel: t("Move puzzle {n} down", { n }),
    ariaDisabled: String(n === set.puzzles.length),
  });
  remove.ariaLabel = t("Remove puzzle {n}", { n });
  up.addEventListener("click", () => move(shown, puzzle, -1));
  down.addEventListener("click", () => move(shown, puzzle, 1));
  remove.addEventListener("click", () => takeOut(shown, puzzle));
  return make("li", element, tools);
}

/**
 * @param {Shown} shown
 * @param {string} notice
 * @param {Shown["undo"]} [undo]
 */
function showChange(shown, notice, undo) {
  shown.undo = undo;
  printing.renew();
  clearWorksheet();
  draw(shown, notice);
}

/**
 * @param {Shown} shown
 * @param {Puzzle} puzzle
 * @param {1 | -1} by
 */
function move(shown, puzzle, by) {
  const { set, set: { puzzles } } = shown;
  const [from, to] = [0, by].map((offset) => set.numberOf(puzzle) - 1 + offset);
  if (!puzzles[from] || !puzzles[to]) return;
  set.change({ puzzles: puzzles.with(from, puzzles[to]).with(to, puzzle) });
  showChange(shown, t("It is now number {n}.", { n: to + 1 }));
  // The focus goes with the puzzle, so that the same key moves it on.
  find(`#set-puzzles > :nth-child(${to + 1}) .row-tools > :nth-child(${by < 0 ? 1 : 2})`).focus();
}

/**
 * @param {Shown} shown
 * @param {Puzzle} [puzzle] without one, the whole set is deleted
 */
function takeOut(shown, puzzle) {
  showChange(shown, t("The puzzle is out of the set."), shown.set.remove(puzzle));
  find("#set-undo").focus({ preventScroll: true });
}

/** @param {Shown} shown */
function undoDeletion(shown) {
  const { undo } = shown;
  if (!undo?.()) {
    const why = t("There is no room to put it back: a set can have {n} puzzles.", {
      n: MAX_PUZZLES,
    });
    return showChange(shown, why, undo);
  }
  showChange(shown, t("The deletion is undone."));
  find("#set-edit").focus({ preventScroll: true });
}

/**
 * Saves the title that has been typed, if it is new. Returns false if it is refused.
 * @param {Shown} shown
 */
function confirmTitle(shown) {
  if (!shown.isEditing || name.value === name.defaultValue) return true;
  const { title, fault } = readTitle(name.value);
  const refusal = title ? fault : t("A set needs a title.");
  if (refusal) {
    status.textContent = refusal;
    name.focus();
    return false;
  }
  name.value = name.defaultValue = title;
  shown.set.change({ title });
  showChange(shown, t("The set is renamed."));
  return true;
}

/**
 * @param {Shown} shown
 * @param {boolean} hasAnswers
 */
function printSet({ state, set }, hasAnswers) {
  status.textContent = hasAnswers
    ? t("The coach is working out the answers…")
    : t("The worksheet is being made…");
  drawWorksheet(state, set, { hasAnswers, signal: printing.renew() }).then((whyNoCode) => {
    status.textContent = whyNoCode
      ? sentences(t("The worksheet has no QR code."), whyNoCode)
      : localWarning();
    print();
  }, onRequestError((why) => status.textContent = why));
}

/** @type {Record<string, (shown: Shown) => unknown>} */
const BUTTONS = {
  "#set-edit": (shown) => draw(Object.assign(shown, { isEditing: !shown.isEditing })),
  "#set-undo": undoDeletion,
  // Another tab may have emptied or deleted the set since it was drawn.
  "#set-print": (shown) => shown.set.puzzles.length ? printSet(shown, true) : draw(shown),
  "#set-afresh": () => showDialog("reset"),
};

function bind() {
  find('[data-view="set"]').addEventListener("click", (event) => {
    const pressed = event.target instanceof Element && event.target.closest("a, button");
    if (!current || !pressed || pressed.closest(".row-tools, form")) return;
    // Going on with the set confirms its new title. A bad one must not stand in the way of Delete.
    const isConfirmed = confirmTitle(current);
    if (pressed.id === "set-delete") takeOut(current);
    else if (isConfirmed) BUTTONS[`#${pressed.id}`]?.(current);
    else event.preventDefault();
  });
  find("#set-tools").addEventListener("submit", (event) => {
    event.preventDefault();
    if (current) confirmTitle(current);
  });
  button("reset").addEventListener("click", () => {
    current?.set.startAfresh();
    if (current) showChange(current, t("The set is ready for the next player."));
  });

  // The browser's own Print gives the worksheet too, but not its answers, which would cost stars.
  addEventListener("keydown", (event) => {
    const isPrint = event.key.toLowerCase() === "p" && (event.ctrlKey || event.metaKey);
    if (!isPrint || !current?.set.puzzles.length) return;
    event.preventDefault();
    if (!event.repeat) printSet(current, false);
  });
  addEventListener("beforeprint", () => {
    if (current && !find("#worksheet").firstChild) drawPuzzlePages(current.state, current.set);
  });
}
