// The view of a game that is won. A perfect score from a start that cannot be won is shown so too.

import { today } from "../../core/dates.js";
import { CLASSIC } from "../../core/puzzle.js";
import { bestOf, resultOf, starsOf } from "../../core/result.js";
import { arranged } from "../../ui/buttons.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { perfectText } from "../../ui/outlook-texts.js";
import { listingToGoOnFrom, solvedOf } from "../../library/next.js";
import { timeText } from "../stopwatch.js";
import {
  countsForRecord,
  gameMenu,
  isOlderDaily,
  outcomeOf,
  recordWithThisGame,
  scoreText,
  weekOf,
} from "./common.js";
import { nextButton } from "./next-button.js";

/** @import { GameState } from "../state.js" */

/**
 * @param {GameState} state
 * @returns {import("../screens.js").GameView}
 */
export function wonView(state) {
  const { game, lostGame } = state;
  const isRecorded = countsForRecord(state);
  const isSolved = isRecorded && game.isWon;
  const progress = isSolved ? progressOf(state) : undefined;
  const { large, text } = isSolved
    ? { large: t("Solved!"), text: sentences(...praiseOf(state).slice(0, progress ? 1 : 2)) }
    : otherSuccess(state);
  return {
    headline: {
      large,
      isResult: true,
      hasClock: game.elapsed !== undefined,
      stars: starsOnShow(state),
      best: bestOf(recordWithThisGame(state), game.goal).pegs,
    },
    message: { text },
    outcome: outcomeOf(large, { text }),
    marks: { winner: [...game.position.pegs] },
    progress,
    buttons: arranged({
      main: { next: nextButton(state) },
      row: {
        "undo": {},
        "share-result": isRecorded && { label: t("Share") },
        "restart": !lostGame && { label: isSolved ? nextStarLabel(state) : t("Restart") },
        "my-game": lostGame && {},
        "more": {},
      },
      chips: { today: isOlderDaily(state) && {} },
      menu: gameMenu(state),
    }),
  };
}

/**
 * Only a puzzle that is won has stars, and a win that someone else played earns none of them.
 * @param {GameState} state
 */
function starsOnShow(state) {
  const { game, lostGame } = state;
  if (!game.isWon || lostGame) return undefined;
  return game.hasOwnResult ? starsOf(resultOf(game), state.library.parOf(game.puzzle)) : [];
}

/**
 * The heading and the message of a success that does not solve its puzzle.
 * @param {GameState} state
 */
function otherSuccess({ game, lostGame, store }) {
  if (lostGame) {
    const n = store.secondChances.won.length;
    const text = n > 1
      ? tn("That makes {n} second chance won.", "That makes {n} second chances won.", { n })
      : t("You turned a lost game into a win.");
    return { large: t("You won!"), text };
  }
  const large = scoreText(game);
  if (game.sharedJumpCount === game.played) {
    const text = game.isWon
      ? t("This shared game ends in a win. Restart to try it yourself.")
      : t("This shared game ends here. Restart to try it yourself.");
    return { large, text };
  }
  return game.isWon
    ? { large, text: t("You finished a shared game. Restart to try it yourself.") }
    : { large, text: sentences(t("Well played!"), perfectText(game)) };
}

/**
 * All that there is to say of a win, with what matters most first.
 * @param {GameState} state
 */
function praiseOf(state) {
  const { game, news: { first, celebration }, store: { records } } = state;
  const { puzzle, start, goal, position: { board, pegs } } = game;
  const isInCentre = board.points[[...pegs][0]].every((coordinate) => coordinate === 0);
  return [
    puzzle.origin.date === today() && records.canYesterdaySaveStreak() &&
    t("Yesterday’s puzzle can still save your streak, until midnight."),
    bestTimeText(state),
    first === "win" && chapterText(state),
    first === "win" && beginnersPraise(state),
    celebration === "big" &&
    (first === "win"
      ? t("That is your first win here!")
      : t("That is your first win without help!")),
    start.isFullBoard && !goal.exactly && isInCentre && t("The last peg is in the centre!"),
    ...nextStarTexts(state),
  ].filter(Boolean);
}

/** @param {GameState} state */
function bestTimeText({ game: { elapsed, unaided, puzzle }, settings, store }) {
  const best = store.bestTimes.read()[puzzle.origin.id];
  if (!settings.timer || !unaided || elapsed === undefined || best === undefined) return "";
  return elapsed <= best
    ? t("That is your best time here.")
    : t("Your best time here is {time}.", { time: timeText(best) });
}

/**
 * If all of the open puzzle's chapter is solved, the sentence that says so.
 * @param {GameState} state
 */
function chapterText({ game, library, store }) {
  const chapter = library.listingOf(game.puzzle)?.chapter;
  const isFinished = chapter?.listings.every(({ puzzleId }) => store.records.read(puzzleId).solved);
  return isFinished && t("You have finished the chapter!");
}

/**
 * In the ladder's first chapter a win is only praised. The next star has its button.
 * @param {GameState} state
 */
function beginnersPraise({ game, library }) {
  const { chapter, collection } = library.listingOf(game.puzzle) ?? {};
  if (!chapter || chapter !== collection?.chapters[0]) return "";
  return game.unaided
    ? t("Well played! You found that all by yourself.")
    : t("Well played! Just one peg is left.");
}

/** @param {GameState} state */
function nextStarTexts(state) {
  const { game, record } = state;
  const par = state.library.parOf(game.puzzle);
  const [moves, [, unaided, atPar]] = [game.moves.length, starsOf(record, par)];
  if (!unaided) return [t("For the next star, win without help.")];
  if (par && !atPar) {
    // Par would puzzle a player who knows that the classic game takes 18 moves to the centre.
    const aim = game.puzzle.origin.id === CLASSIC
      ? tn(
        "For the last star, win in {n} move, ending on an edge.",
        "For the last star, win in {n} moves, ending on an edge.",
        { n: par },
      )
      : tn("For the last star, win in {n} move.", "For the last star, win in {n} moves.", {
        n: par,
      });
    return [aim, t("You took {n}.", { n: moves })];
  }
  const fewest = state.library.fewestOf(game.puzzle) ?? 0;
  if (moves < fewest) return [t("That beats the best known, {n}!", { n: fewest })];
  return [
    fewest < Math.min(moves, par ?? 0) &&
    tn("The record is {n} move.", "The record is {n} moves.", { n: fewest }),
    starsOf(resultOf(game), par).every(Boolean)
      ? t("That earns every star.")
      : t("With your earlier wins, you have every star."),
  ];
}

/** @param {GameState} state */
function nextStarLabel(state) {
  const par = state.library.parOf(state.game.puzzle);
  const [, unaided, atPar] = starsOf(state.record, par);
  if (!unaided) return t("Try alone");
  return par && !atPar ? tn("Try {n} move", "Try {n} moves", { n: par }) : t("Restart");
}

/**
 * A daily puzzle's week, or how much of a set, or of a listed puzzle's chapter or collection is solved.
 * @param {GameState} state
 * @returns {import("../render/game-screen.js").Progress | undefined}
 */
function progressOf(state) {
  const { game: { puzzle }, set } = state;
  const { date } = puzzle.origin;
  if (date) return weekOf(state, date);
  if (set?.numberOf(puzzle)) {
    const { count } = set;
    return { share: count.n / count.total, text: t("Solved: {n} of {total}", count) };
  }
  const listing = listingToGoOnFrom(state, puzzle);
  if (!listing) return undefined;
  const { title, listings } = listing.chapter ?? listing.collection;
  const { n, total } = solvedOf(state, listings);
  return { share: n / total, text: t("{title}: {n} of {total}", { title, n, total }) };
}
