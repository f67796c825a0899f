// The two views that pass something of a set to someone else: its link, and the player's result.

import { starsOf } from "../../core/result.js";
import { copy, send } from "../../ui/clipboard.js";
import { find, findAs } from "../../ui/dom.js";
import { isolated, sentences, t, tn } from "../../ui/i18n.js";
import { localWarning } from "../../ui/local-warning.js";
import { OwnSet } from "../../library/own-sets.js";
import { linkToSet, qrCode } from "./qr-code.js";

/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { Context } from "../../library/context.js" */

/**
 * The set that a view is of. If that has too few puzzles, the player is taken to its own view.
 * @param {Context} state
 * @param {string} view
 * @param {string} id
 */
export function setOfView(state, view, id, fewest = 1) {
  const set = new OwnSet(state, id);
  find(`[data-view="${view}"] .up`).setAttribute("href", `#set/${id}`);
  if (set.title && set.puzzles.length >= fewest) return set;
  location.replace(`#set/${id}`);
}

const [address, linkStatus] = [findAs("#set-address", HTMLInputElement), find("#set-link-status")];

/** @type {import("../views.js").View} */
export const shareView = {
  async draw(state, id) {
    const set = setOfView(state, "share", id);
    if (!set || address.value === linkToSet(set)) return;
    const [link, place] = [linkToSet(set), find("#set-qr")];
    address.value = link;
    place.replaceChildren();
    place.hidden = false;
    find("#set-link-warning").textContent = localWarning();
    const code = await qrCode(link);
    if (address.value !== link) return;
    place.hidden = typeof code === "string";
    if (typeof code === "string") linkStatus.textContent = code;
    else place.replaceChildren(code.picture);
  },
  bind: () => find("#set-copy").addEventListener("click", () => copy(address, linkStatus)),
  leave: () => address.value = linkStatus.textContent = "",
};

const [pupil, resultStatus] = [findAs("#pupil", HTMLInputElement), find("#set-result-status")];
const result = findAs("#set-result-text", HTMLTextAreaElement);

/** @type {import("../views.js").View} */
export const resultView = {
  draw(state, id) {
    const set = setOfView(state, "result", id);
    if (!set) return;
    const drawText = () => {
      const lines = linesOfResult(state, set, pupil.value.trim());
      result.value = lines.join("\n");
      result.rows = lines.length + 2; // the first lines may wrap
    };
    pupil.oninput = drawText;
    drawText();
    set.askAboutLostGames().then(drawText);
  },
  bind() {
    find("#set-result-copy").addEventListener("click", () => copy(result, resultStatus));
    find("#set-result-send").addEventListener("click", () => send(result, resultStatus));
    find("#set-result-send").hidden = !navigator.share;
  },
  // The next player on this device must not find the name.
  leave: () => pupil.value = resultStatus.textContent = "",
};

/**
 * @param {Context} state
 * @param {OwnSet} set
 * @param {string} name
 */
function linesOfResult(state, set, name) {
  const alone = set.puzzles.filter((puzzle) => set.isSolved(puzzle) && isUnaided(set, puzzle));
  return [
    t("Peg Solitaire: {puzzle}", { puzzle: set.title }),
    ...name ? [sentences(t("Name:"), isolated(name))] : [],
    t("Solved: {n} of {total}", set.count),
    t("Without help: {n}", { n: alone.length }),
    ...set.puzzles.map((puzzle, n) => sentences(`${n + 1}.`, resultText(state, set, puzzle))),
  ];
}

/**
 * Whether the best result in a puzzle was reached without help.
 * @param {OwnSet} set
 * @param {Puzzle} puzzle
 */
function isUnaided(set, puzzle) {
  const { solved, unaided, pegs, unaidedPegs } = set.resultIn(puzzle);
  return solved ? unaided : pegs === unaidedPegs;
}

/**
 * @param {Context} state
 * @param {OwnSet} set
 * @param {Puzzle} puzzle
 */
function resultText({ library }, set, puzzle) {
  const record = set.resultIn(puzzle);
  const help = isUnaided(set, puzzle) ? t("without help") : t("with help");
  if (record.solved) {
    const stars = starsOf(record, library.parOf(puzzle)).map((isEarned) => isEarned ? "★" : "☆");
    return sentences(stars.join(""), t("Solved, {help}.", { help }));
  }
  if (!record.pegs) return t("Not solved.");
  return sentences(
    set.isSolved(puzzle) ? t("That is perfect here!") : t("Not solved."),
    tn("{n} peg left, {help}.", "{n} pegs left, {help}.", { n: record.pegs, help }),
  );
}
