// Plays through a set of puzzles, whether it is the player's own or came in a link.

import { Game } from "../../core/game.js";
import { keepLinkWhile } from "../../game/address.js";
import { aimText, askAboutStarts } from "../../game/aim.js";
import { closeDialog } from "../../ui/dialogs.js";
import { open } from "../../game/game-actions.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { state, update } from "../../game/state.js";
import { isSolvedInSet } from "../puzzles/puzzle-cards.js";
import { setOfLink } from "../share/open-link.js";
import { askAboutLostGames, indexIn, readSet, sets, unsavedText } from "./own-sets.js";
import { showSetDialog } from "./set-dialog.js";

/** @import { Puzzle } from "../../core/puzzle.js" */

/**
 * Makes a set the open one. The player may change it while it is open, so `placeOf` reads it again
 * whenever its stored text has changed.
 * @param {string} id
 */
export function enterSet(id) {
  /** @type {{text?: string | null, puzzles: Puzzle[]}} */
  let known = { puzzles: [] };
  /** @param {Puzzle} puzzle */
  function placeOf(puzzle) {
    const { text } = sets.entry(id);
    if (text !== known.text) known = { text, puzzles: sets.read(id)?.puzzles ?? [] };
    const n = indexIn(known.puzzles, puzzle) + 1;
    return n ? t("Set: {n} of {total}", { n, total: known.puzzles.length }) : "";
  }
  update({ set: { id, placeOf, next: () => next(id) } });
}

/** @param {string} id the set to show. If this is empty, the open set is shown */
export async function showSet(id, notice = "") {
  const shown = id || (state.set?.id ?? "");
  await askAboutLostGames(shown);
  showSetDialog(shown, (puzzle) => play(shown, puzzle), notice);
}

/** @param {string} id */
function firstUnsolved(id) {
  const puzzles = readSet(id)?.puzzles ?? [];
  return puzzles.find((each) => !isSolvedInSet(each)) ?? puzzles[0];
}

/**
 * @param {string} id
 * @param {Puzzle} [puzzle]
 * @param {string} [notice]
 */
function play(id, puzzle = firstUnsolved(id), notice = undefined) {
  closeDialog();
  enterSet(id);
  open(puzzle, notice);
}

/** @param {string} id */
async function next(id) {
  const { game } = state;
  await askAboutLostGames(id);
  if (state.game.puzzle !== game.puzzle) return; // Next was pressed again in the meantime
  const puzzles = readSet(id)?.puzzles ?? [];
  const n = indexIn(puzzles, state.game.puzzle);
  const others = [...puzzles.slice(n + 1), ...puzzles.slice(0, Math.max(n, 0))];
  const unsolved = others.find((puzzle) => !isSolvedInSet(puzzle));
  if (unsolved) play(id, unsolved);
  else showSet(id, puzzles.every(isSolvedInSet) ? t("You have solved the whole set!") : "");
}

/**
 * The set joins the player's own. Each of its puzzles opens with their game, if they have one.
 * @param {string} link
 */
export async function openSetLink(link) {
  const set = setOfLink(link);
  const id = sets.idOf(set) ?? sets.add(set);
  keepLinkWhile(() => location.hash === `#${link}` && Boolean(unsavedText(id)));
  await askAboutLostGames(id);
  const puzzle = firstUnsolved(id);
  await askAboutStarts([puzzle]);
  const about = tn("“{title}” is a set of {n} puzzle.", "“{title}” is a set of {n} puzzles.", {
    title: set.title,
    n: set.puzzles.length,
  });
  const task = sentences(
    !puzzle.goal.exactly && t("Jump a peg over another into an empty hole."),
    aimText(new Game(puzzle)),
  );
  play(id, puzzle, sentences(about, unsavedText(id) || task));
}
