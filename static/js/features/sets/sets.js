// Plays through a set of puzzles, whether it is the player's own or came in a link.

import { Game } from "../../core/game.js";
import { closeDialog } from "../../ui/dialogs.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { keepLinkWhile } from "../../game/address.js";
import { aimText, askAboutStarts } from "../../library/aim.js";
import { open } from "../../game/game-actions.js";
import { isSolvedInSet } from "../../puzzles/cards.js";
import { setOfLink } from "../../game/open-link.js";
import { askAboutLostGames, indexIn, readSet, unsavedText } from "../../library/own-sets.js";
import { showSetDialog } from "../../puzzles/sets/one-set.js";

/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { GameState } from "../../game/state.js" */

/**
 * Makes a set the open one. The player may change it while it is open, so `placeOf` reads it again
 * whenever its stored text has changed.
 * @param {GameState} state
 * @param {string} id
 */
export function enterSet(state, id) {
  /** @type {{text?: string | null, puzzles: Puzzle[]}} */
  let known = { puzzles: [] };
  /** @param {Puzzle} puzzle */
  function placeOf(puzzle) {
    const { text } = state.store.sets.entry(id);
    if (text !== known.text) known = { text, puzzles: state.store.sets.read(id)?.puzzles ?? [] };
    const n = indexIn(known.puzzles, puzzle) + 1;
    return n ? t("Set: {n} of {total}", { n, total: known.puzzles.length }) : "";
  }
  state.update({
    set: { id, placeOf, upcoming: () => upcoming(state, id), next: () => next(state, id) },
  });
}

/**
 * @param {GameState} state
 * @param {string} id the set to show. If this is empty, the open set is shown
 */
export async function showSet(state, id, notice = "") {
  const shown = id || (state.set?.id ?? "");
  await askAboutLostGames(state, shown);
  showSetDialog(state, shown, (puzzle) => play(state, shown, puzzle), notice);
}

/**
 * @param {GameState} state
 * @param {string} id
 */
function firstUnsolved(state, id) {
  const puzzles = readSet(state, id)?.puzzles ?? [];
  return puzzles.find((each) => !isSolvedInSet(state, each)) ?? puzzles[0];
}

/**
 * @param {GameState} state
 * @param {string} id
 * @param {Puzzle} [puzzle]
 * @param {string} [notice]
 */
function play(state, id, puzzle = firstUnsolved(state, id), notice = undefined) {
  closeDialog();
  enterSet(state, id);
  open(state, puzzle, notice);
}

/**
 * @param {GameState} state
 * @param {string} id
 */
async function next(state, id) {
  const { game } = state;
  await askAboutLostGames(state, id);
  if (state.game.puzzle !== game.puzzle) return; // Next was pressed again in the meantime
  const unsolved = upcoming(state, id);
  if (unsolved) return play(state, id, unsolved);
  const isAllSolved = readSet(state, id)?.puzzles.every((each) => isSolvedInSet(state, each));
  showSet(state, id, isAllSolved ? t("You have solved the whole set!") : "");
}

/**
 * The set's next unsolved puzzle after the open one, wrapping round at the end.
 * @param {GameState} state
 * @param {string} id
 */
function upcoming(state, id) {
  const puzzles = readSet(state, id)?.puzzles ?? [];
  const n = indexIn(puzzles, state.game.puzzle);
  const others = [...puzzles.slice(n + 1), ...puzzles.slice(0, Math.max(n, 0))];
  return others.find((puzzle) => !isSolvedInSet(state, puzzle));
}

/**
 * The set joins the player's own. Each of its puzzles opens with their game, if they have one.
 * @param {GameState} state
 * @param {string} link
 */
export async function openSetLink(state, link) {
  const set = setOfLink(link);
  const id = state.store.sets.idOf(set) ?? state.store.sets.add(set);
  keepLinkWhile(() => location.hash === `#${link}` && Boolean(unsavedText(state, id)));
  await askAboutLostGames(state, id);
  const puzzle = firstUnsolved(state, id);
  await askAboutStarts(state, [puzzle]);
  const about = tn("“{title}” is a set of {n} puzzle.", "“{title}” is a set of {n} puzzles.", {
    title: set.title,
    n: set.puzzles.length,
  });
  const task = sentences(
    !puzzle.goal.exactly && t("Jump a peg over another into an empty hole."),
    aimText(state, new Game(puzzle)),
  );
  play(state, id, puzzle, sentences(about, unsavedText(state, id) || task));
}
