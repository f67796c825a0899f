// Builds the one paragraph that the game's page shows about a game that has ended.

import { CLASSIC } from "../core/puzzle.js";
import { resultOf, starsOf } from "../core/result.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { fewestOf, parOf } from "./puzzle-titles.js";
import { statusMessage } from "./status-messages.js";

/** @import { Game } from "../core/game.js" */
/** @import { Message } from "../ui/message.js" */
/** @import { GameState } from "./state.js" */

/**
 * @param {GameState} state
 * @returns {Message | null}
 */
export function resultMessage(state) {
  const { game } = state;
  const status = game.hasEnded ? statusMessage(game) : null;
  if (!status || game.isWon && !game.isSolved) return status;
  const { text, tone, link } = game.isWon ? winMessage(state, status) : scoreMessage(state, status);
  const offer = offerMessage(state);
  const isOwnLoss = game.hasOwnResult && tone !== "won";
  const toPractice = isOwnLoss
    ? { text: t("Practise for five minutes"), path: "practice" }
    : undefined;
  return { text: sentences(text, offer?.text), tone, link: offer?.link ?? link ?? toPractice };
}

/**
 * @param {Game} game
 * @param {number} n
 */
export function targetText({ goal }, n) {
  if (goal.exactly) return t("From here you can still reach the goal.");
  return n === 1
    ? t("From here you can finish with 1, and win.")
    : t("From here you can finish with {n}.", { n });
}

/**
 * @param {GameState} state
 * @param {Message} status
 * @returns {Message}
 */
function scoreMessage({ game: { target, goal, position }, news: { first } }, status) {
  const n = position.pegs.size;
  const best = first === "best"
    ? t("That is a new best!")
    : first === "unaided best" && t("That is your best without help!");
  if (status.tone === "won") return { ...status, text: sentences(status.text, best) };
  if (target && !goal.exactly) {
    if (n <= target) {
      return {
        text: sentences(
          t("Well done! You finished with {n}, and reached the target.", { n }),
          best,
        ),
        tone: "good",
      };
    }
    return { text: sentences(status.text, best, t("The target was {n}.", { n: target })) };
  }
  const text = sentences(status.text, best, first === "score" && t("That is your score to beat."));
  return { text, tone: best ? "good" : undefined };
}

/**
 * @param {GameState} state
 * @param {Message} status
 * @returns {Message}
 */
function winMessage(state, status) {
  const { game: { puzzle }, news: { first, celebration }, store, day: { today } } = state;
  const isToday = puzzle.origin.date === today;
  const days = isToday ? store.records.streak() : 0;
  const canSaveStreak = isToday && store.records.canYesterdaySaveStreak();
  const text = sentences(
    status.text,
    celebration === "big" &&
      (first === "win"
        ? t("Congratulations on your first win here.")
        : t("And for the first time, you did it alone.")),
    first === "win" && chapterText(state),
    days > 1 && tn("Streak: {n} day.", "Streak: {n} days.", { n: days }),
    canSaveStreak
      ? t("Yesterday’s puzzle can still save your streak, until midnight.")
      : nextStarText(state),
  );
  const link = canSaveStreak
    ? { text: t("Play yesterday’s puzzle"), action: "yesterday" }
    : undefined;
  return { text, tone: "won", link };
}

/**
 * If all of the open puzzle's chapter is solved, the sentence that says so.
 * @param {GameState} state
 */
function chapterText({ game, library, store }) {
  const chapter = library?.listingOf(game.puzzle)?.chapter;
  const isFinished = chapter?.listings.every(({ puzzleId }) => store.records.read(puzzleId).solved);
  return isFinished &&
    t("You have finished the chapter “{title}”.", { title: chapter?.title ?? "" });
}

/** @param {GameState} state */
function nextStarText(state) {
  const { game, record, news } = state;
  const par = parOf(state, game.puzzle);
  const [moves, [, unaided, atPar]] = [game.moves.length, starsOf(record, par)];
  if (!unaided) return t("For the next star, win without help.");
  if (par && !atPar) {
    // Explaining par would take up most of a big celebration, so that is kept for later.
    if (news.celebration === "big") return t("The last star is for a win in fewer moves.");
    // Par would puzzle a player who knows that the classic game takes 18 moves to the centre.
    const isClassic = game.puzzle.origin.id === CLASSIC;
    const aim = isClassic
      ? tn(
        "For the last star, win in {n} move, ending on an edge.",
        "For the last star, win in {n} moves, ending on an edge.",
        { n: par },
      )
      : tn("For the last star, win in {n} move.", "For the last star, win in {n} moves.", {
        n: par,
      });
    return sentences(
      aim,
      t("You took {n}.", { n: moves }),
      t("One peg’s jumps in a row are one move."),
    );
  }
  const fewest = fewestOf(state, game.puzzle) ?? 0;
  if (moves < fewest) return t("That beats the best known, {n}!", { n: fewest });
  return sentences(
    starsOf(resultOf(game), par).every(Boolean)
      ? t("That earns every star.")
      : t("With your earlier wins, you have every star."),
    fewest < Math.min(moves, par ?? 0) &&
      tn("The record is {n} move.", "The record is {n} moves.", { n: fewest }),
  );
}

/**
 * @param {GameState} state
 * @returns {Message | undefined}
 */
function offerMessage({ offer }) {
  switch (offer) {
    case "course":
      return {
        text: t("There is a method that always wins."),
        link: { text: t("Learn it in the course"), path: "learn" },
      };
    case "backup":
      return {
        text: t("A browser may clear your progress: Safari does, after a week away."),
        link: { text: t("Back up"), action: "progress" },
      };
    case "sound":
      return { text: "", link: { text: t("Play with sound"), action: "sound-on" } };
  }
}
