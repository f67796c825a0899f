// Opens the game or the set of a link. It never replaces a game of the player's own.

import { Game } from "../core/game.js";
import { CLASSIC, Puzzle } from "../core/puzzle.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { gameOfLink, optionsIn, pathOfSet, setOfLink } from "../library/links.js";
import { keepLinkWhile, linkToOpenPuzzle } from "./address.js";
import { open } from "./game-actions.js";
import { enterSet, openToPlay, restartOldGame } from "./resume.js";
import { watch } from "./solution/playback.js";

/** @import { GameState } from "./state.js" */

/**
 * @param {string[]} jumps
 * @param {string[]} others
 */
const areSameJumps = (jumps, others) => jumps.join() === others.join();

/**
 * The link gives way to that of the open puzzle, so that a reload goes on from the save. If what it
 * holds could not be stored, the link stays, because it is the only copy.
 * @param {GameState} state
 */
const forgetLink = (state) => state.saveStatus === "saved" && linkToOpenPuzzle(state);

/**
 * @param {GameState} state
 * @param {string} link
 */
export function openGameLink(state, link) {
  const [shared, options] = [gameOfLink(link), optionsIn(link)];
  const puzzle = state.library.identify(shared);
  state.update({ set: null });
  if (options.solver) openFromSolver(state, puzzle);
  else if (options.set) {
    enterSet(state, options.set);
    openToPlay(state, state.library.recognise(Puzzle.at(shared.start, shared.goal)));
  } else if (options.puzzle) openToPlay(state, puzzleWithId(state, options.puzzle, puzzle));
  else if (options.game) openOrReplay(state, puzzleWithId(state, options.game, puzzle));
  else {
    openReceivedGame(state, puzzle, shared.jumps);
    // The address bar has this link on a first visit, so it is in many a bookmark of the game.
    if (!shared.jumps.length && puzzle.id === CLASSIC) restartOldGame(state);
  }
  forgetLink(state);
}

/**
 * Anyone can write an address, so its id is believed only if that puzzle has the link's start and goal.
 * @param {GameState} state
 * @param {string} id
 * @param {Puzzle} linked
 */
function puzzleWithId({ store, library }, id, linked) {
  const { date } = new Puzzle(id, linked.start);
  const named = date ? library.dailyOn(date) : store.saves.entry(id).read().value?.puzzle;
  return named?.key === linked.key ? named : linked;
}

/**
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
function openFromSolver(state, puzzle) {
  const { saves } = state.store;
  const begun = saves.entry(puzzle).read().value;
  // There is nothing to go on with in a game that is over. It can still be brought back.
  if (begun?.isOver) saves.save(begun.restart());
  const notice = begun?.played && !begun.isOver
    ? t("You had begun this one, so here is your game. Restart begins afresh.")
    : "";
  open(state, puzzle, { notice });
}

/**
 * The set joins the player's own. Each of its puzzles opens with their game, if they have one.
 * @param {GameState} state
 * @param {string} link
 */
export async function openSetLink(state, link) {
  const [received, { sets }] = [setOfLink(link), state.store];
  const set = enterSet(state, sets.idOf(received) ?? sets.add(received));
  keepLinkWhile(() => location.hash === `#${link}` && Boolean(set.unsavedText));
  await set.askAboutLostGames();
  const { title, count: { n, total } } = set;
  const about = tn("“{title}” is a set of {n} puzzle.", "“{title}” is a set of {n} puzzles.", {
    title,
    n: total,
  });
  const puzzle = set.unsolvedAfter() ?? set.puzzles[0];
  if (set.unsavedText) open(state, puzzle, { notice: sentences(about, set.unsavedText) });
  else if (!n) open(state, puzzle, { preface: about });
  else {
    open(state, puzzle);
    // On a shared device, that may have been someone else. The set's own view can start it afresh.
    state.say({
      text: t("“{title}” has been played here: {n} of {total} solved.", { title, n, total }),
      link: { text: t("See it, or start it afresh"), path: pathOfSet(set.id) },
    });
  }
  forgetLink(state);
}

/**
 * @param {GameState} state
 * @param {Puzzle} puzzle
 * @param {string[]} jumps
 */
function openReceivedGame(state, puzzle, jumps) {
  const { saves } = state.store;
  const { value, fault } = saves.entry(puzzle).read();
  const own = value ?? new Game(puzzle);
  if (!jumps.length || areSameJumps(jumps, own.playedJumps)) return open(state, puzzle);
  // If the player has no game here to lose, and most of the received game is still to be played,
  // it becomes their own.
  const received = new Game(puzzle, { jumps, time: Date.now() });
  const isJustBegun = puzzle.leavesMostAfter(jumps.length) && !received.isOver;
  if (!fault && !own.jumps.length && !own.replaced && isJustBegun) {
    saves.save(received);
    return open(state, puzzle);
  }
  const game = sharedGameFor(state, puzzle, jumps).seek(jumps.length);
  saves.save((game.status === "won" ? game.seek(0) : game).withTimes({ time: Date.now() }));
  return openOrReplay(state, game.puzzle);
}

/**
 * The saved copy of a shared game if it still has these jumps, and otherwise a new copy with a free
 * id.
 * @param {GameState} state
 * @param {Puzzle} puzzle
 * @param {string[]} jumps
 */
function sharedGameFor(state, puzzle, jumps) {
  for (let copy = 1;; copy++) {
    const shared = puzzle.shared(jumps, copy);
    const game = state.store.saves.entry(shared).read().value ?? new Game(shared, { jumps });
    if (areSameJumps(game.jumps, jumps)) return game;
  }
}

/**
 * Opens a puzzle. If its game is a win that someone else played, it is shown as a playback.
 * @param {GameState} state
 * @param {Puzzle} puzzle
 */
function openOrReplay(state, puzzle) {
  const saved = state.store.saves.entry(puzzle).read().value;
  const end = saved?.seek(Infinity);
  const isAnothersWin = end?.isWon && end.sharedJumpCount === end.played && !saved?.played;
  open(state, puzzle);
  if (isAnothersWin) watch(state, state.game, t("A winning game, from the start."));
}
