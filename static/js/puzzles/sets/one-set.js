// The dialog of one set. It lists the puzzles and says which are solved. From there the set can be
// changed, shared and printed.

import { MAX_PUZZLES, writeSetLink } from "../../core/set-link.js";
import { LatestRequest, ROOT } from "../../client/server-client.js";
import { cloneTemplate } from "../../board/markup.js";
import { nameOfBoard } from "../../ui/boards.js";
import { copy } from "../../ui/clipboard.js";
import { dialog, showDialog } from "../../ui/dialogs.js";
import { find, findAs, make } from "../../ui/dom.js";
import { sentences, t } from "../../ui/i18n.js";
import { onRequestError } from "../../ui/request-errors.js";
import { titleOf } from "../../library/titles.js";
import { card, isSolvedInSet } from "../cards.js";
import { localWarning } from "../../ui/local-warning.js";
import { indexIn, readSet, readTitle, unsavedText } from "../../library/own-sets.js";
import { qrCode } from "./qr-code.js";
import { clearWorksheet, drawWorksheet } from "./worksheet.js";

/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { PuzzleSet } from "../../core/set-link.js" */
/** @import { GameState } from "../../game/state.js" */

const [status, list] = [find("#set-status"), find("#set-puzzles")];
const [name, address] = ["#set-name", "#set-address"].map((id) => findAs(id, HTMLInputElement));
const printing = new LatestRequest();

/**
 * `undo` takes back the deletion of a puzzle or of the whole set, if that was the last change.
 * @type {{
 *   id: string, play: (puzzle?: Puzzle) => void, isEditing: boolean, undo?: (() => boolean) | null,
 * }}
 */
let shown;

/**
 * The state of the page that has opened the dialog.
 * @type {GameState}
 */
let state;

/**
 * @param {GameState} pageState
 * @param {string} id
 * @param {typeof shown.play} play opens a puzzle of the set, or else its first unsolved one
 * @param {string} [notice]
 */
export function showSetDialog(pageState, id, play, notice) {
  state = pageState;
  shown = { id, play, isEditing: false };
  draw(notice);
  showDialog("set");
}

function draw(notice = "") {
  const { id, isEditing, undo } = shown;
  const set = readSet(state, id);
  const { title, puzzles } = set ?? { title: "", puzzles: [] };
  printing.renew();
  clearWorksheet();
  if (title) find("#set-title").replaceChildren(make("bdi", title));
  if (!isEditing) name.value = name.defaultValue = title;
  find("#set-summary").textContent = puzzles.length
    ? t("Solved: {n} of {total}", {
      n: puzzles.filter((each) => isSolvedInSet(state, each)).length,
      total: puzzles.length,
    })
    : t("This set is empty. Open a puzzle, then choose More and Add to a set.");
  find("#set-edit").textContent = isEditing ? t("Finish editing") : t("Edit");
  list.classList.toggle("editing", isEditing);
  list.replaceChildren(...puzzles.map((puzzle, n) => rowOf(puzzle, n, puzzles.length)));
  find("#set-bar").hidden = !set;
  find("#set-tools").hidden = find("#set-delete").hidden = !set || !isEditing;
  find("#set-undo").hidden = !undo;
  find("#set-buttons").hidden = find("#set-print-note").hidden = !puzzles.length;
  status.textContent = set
    ? sentences(notice, unsavedText(state, id))
    : t("The set is deleted. Your games and records stay.");
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @param {number} count
 */
function rowOf(puzzle, index, count) {
  const [n, record] = [index + 1, state.store.records.read(puzzle.id)];
  const element = card(state, puzzle, record, undefined, () => {
    confirmTitle();
    shown.play(puzzle);
  });
  // A set-up puzzle's title would only repeat the pegs, which the card says anyway.
  const isSetUp = puzzle.kind === "custom" && !state.library?.listingOf(puzzle);
  const title = isSetUp ? nameOfBoard(puzzle.start.board) : titleOf(state, puzzle);
  element.querySelector("b")?.replaceChildren(`${n}. ${title}`);
  if (!shown.isEditing) return make("li", element);

  const tools = cloneTemplate("set-row-tools");
  const [up, down, remove] = tools.children;
  Object.assign(up, { ariaLabel: t("Move puzzle {n} up", { n }), ariaDisabled: String(n === 1) });
  Object.assign(down, {
    ariaLabel: t("Move puzzle {n} down", { n }),
    ariaDisabled: String(n === count),
  });
  remove.ariaLabel = t("Remove puzzle {n}", { n });
  up.addEventListener("click", () => move(puzzle, -1));
  down.addEventListener("click", () => move(puzzle, 1));
  remove.addEventListener("click", () => takeOut(puzzle));
  return make("li", element, tools);
}

/**
 * Stores a change, which is made to the set as it is now: another tab may have changed it too.
 * @param {Partial<PuzzleSet>} changes
 * @param {string} notice
 */
function change(changes, notice) {
  const set = state.store.sets.read(shown.id);
  if (set) state.store.sets.entry(shown.id).write({ ...set, ...changes });
  showChange(notice);
}

/**
 * @param {string} notice
 * @param {(() => boolean) | null} [undo]
 */
function showChange(notice, undo) {
  shown.undo = undo;
  draw(notice);
  state.update({}); // the game's page says where its puzzle is in the set
}

/**
 * @param {Puzzle} puzzle
 * @param {1 | -1} by
 */
function move(puzzle, by) {
  const puzzles = state.store.sets.read(shown.id)?.puzzles ?? [];
  const [from, to] = [0, by].map((offset) => indexIn(puzzles, puzzle) + offset);
  if (!puzzles[from] || !puzzles[to]) return;
  const swapped = puzzles.with(from, puzzles[to]).with(to, puzzle);
  change({ puzzles: swapped }, t("It is now number {n}.", { n: to + 1 }));
  // The focus goes with the puzzle, so that the same key moves it on.
  find(`#set-puzzles > :nth-child(${to + 1}) .row-tools > :nth-child(${by < 0 ? 1 : 2})`).focus();
}

/** @param {Puzzle} [puzzle] without one, the whole set is deleted */
function takeOut(puzzle) {
  showChange(t("The puzzle is out of the set."), state.store.sets.remove(shown.id, puzzle));
  find("#set-undo").focus();
}

function undoDeletion() {
  const { undo } = shown;
  if (!undo?.()) {
    return showChange(
      t("There is no room to put it back: a set can have {n} puzzles.", { n: MAX_PUZZLES }),
      undo,
    );
  }
  showChange(t("The deletion is undone."));
  find("#set-edit").focus();
}

/** Saves the title that has been typed, if it is new. Returns false if it is refused. */
function confirmTitle() {
  if (!shown.isEditing || name.value === name.defaultValue) return true;
  const { title, fault } = readTitle(name.value);
  const refusal = title ? fault : t("A set needs a title.");
  if (refusal) {
    status.textContent = refusal;
    name.focus();
    return false;
  }
  name.value = name.defaultValue = title;
  change({ title }, t("The set is renamed."));
  return true;
}

/** @param {PuzzleSet} set */
const linkTo = (set) => `${ROOT}#${writeSetLink(set)}`;

/** @param {PuzzleSet} set */
async function share(set) {
  const [link, place] = [linkTo(set), find("#set-qr")];
  address.value = link;
  place.replaceChildren();
  find("#set-link-warning").textContent = localWarning();
  find("#set-link-status").textContent = "";
  place.hidden = false;
  showDialog("set-link");
  const code = await qrCode(link);
  if (address.value !== link) return;
  place.hidden = typeof code === "string";
  if (typeof code === "string") find("#set-link-status").textContent = code;
  else place.replaceChildren(code.picture);
}

/** @param {PuzzleSet} set */
async function printSet(set) {
  status.textContent = t("The coach is working out the answers…");
  const whyNoCode = await drawWorksheet(state, set, linkTo(set), printing.renew());
  status.textContent = whyNoCode
    ? sentences(t("The worksheet has no QR code."), whyNoCode)
    : localWarning();
  print();
}

/** @type {Record<string, (set: PuzzleSet) => unknown>} */
const BUTTONS = {
  edit: () => {
    shown.isEditing = !shown.isEditing;
    draw();
  },
  delete: () => takeOut(),
  share,
  print: (set) => printSet(set).catch(onRequestError((why) => status.textContent = why)),
  play: () => shown.play(),
  back: () => showSetDialog(state, shown.id, shown.play),
};

for (const [id, act] of Object.entries(BUTTONS)) {
  find(`#set-${id}`).addEventListener("click", () => {
    // Going on with the set confirms its new title. A bad one must not stand in the way of Delete.
    if (!confirmTitle() && id !== "delete") return;
    // Another tab may have emptied or deleted the set since the dialog was drawn.
    const set = readSet(state, shown.id);
    const worksWhenEmpty = id === "edit" || id === "delete";
    if (set && (set.puzzles.length || worksWhenEmpty)) act(set);
    else draw();
  });
}
find("#set-undo").addEventListener("click", undoDeletion);
find("#set-copy").addEventListener("click", () => copy(address, find("#set-link-status")));
find("#set-tools").addEventListener("submit", (event) => {
  event.preventDefault();
  confirmTitle();
});
dialog("set").addEventListener("close", () => printing.renew());
