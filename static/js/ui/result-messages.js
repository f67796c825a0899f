// Builds the one paragraph that the game's page shows about a game that has ended.

import { CLASSIC } from "../core/puzzle.js";
import { resultOf, starsOf } from "../core/result.js";
import { sentences, t } from "./i18n.js";
import { statusMessage } from "./messages.js";
import { fewestOf, parOf } from "./puzzle-titles.js";

/** @import { Game } from "../core/game.js" */
/** @import { News } from "../core/result.js" */
/** @import { Message, State } from "./state.js" */

/**
 * @param {State} state
 * @returns {Message | null}
 */
export function resultMessage(state) {
  const { game, news } = state;
  const status = game.hasEnded ? statusMessage(game) : null;
  if (!status || game.isWon && !game.isSolved) return status;
  const { text, tone, link } = game.isWon ? winMessage(state, status) : scoreMessage(state, status);
  const offer = offerMessage(news);
  const isOwnLoss = game.hasOwnResult && tone !== "won";
  const toPractice = isOwnLoss ? { text: t("toPractice"), path: "practice" } : undefined;
  return { text: sentences(text, offer?.text), tone, link: offer?.link ?? link ?? toPractice };
}

/**
 * @param {Game} game
 * @param {number} n
 */
export function targetText({ goal }, n) {
  if (goal.exactly) return t("targetGoal");
  return n === 1 ? t("targetWin") : t("target", { n });
}

/**
 * @param {State} state
 * @param {Message} status
 * @returns {Message}
 */
function scoreMessage({ game: { target, goal, position }, news: { first } }, status) {
  const n = position.pegs.size;
  const best = first === "best" ? t("newBest") : first === "unaided best" && t("newUnaidedBest");
  if (status.tone === "won") return { ...status, text: sentences(status.text, best) };
  if (target && !goal.exactly) {
    if (n <= target) return { text: sentences(t("targetReached", { n }), best), tone: "good" };
    return { text: sentences(status.text, best, t("targetMissed", { n: target })) };
  }
  const text = sentences(status.text, best, first === "score" && t("firstScore"));
  return { text, tone: best ? "good" : undefined };
}

/**
 * @param {State} state
 * @param {Message} status
 * @returns {Message}
 */
function winMessage(state, status) {
  const { game: { puzzle }, news: { first, celebration }, store, today } = state;
  const isToday = puzzle.origin.date === today;
  const days = isToday ? store.records.streak() : 0;
  const canSaveStreak = isToday && store.records.canYesterdaySaveStreak();
  const text = sentences(
    status.text,
    celebration === "big" && (first === "win" ? t("firstWin") : t("firstUnaidedWin")),
    first === "win" && chapterText(state),
    days > 1 && t("streak", { n: days }),
    canSaveStreak ? t("yesterdaySaves") : nextStarText(state),
  );
  const link = canSaveStreak ? { text: t("playYesterday"), action: "yesterday" } : undefined;
  return { text, tone: "won", link };
}

/**
 * If all of the open puzzle's chapter is solved, the sentence that says so.
 * @param {State} state
 */
function chapterText({ game, library, store }) {
  const chapter = library?.listingOf(game.puzzle)?.chapter;
  const isFinished = chapter?.listings.every(({ puzzleId }) => store.records.read(puzzleId).solved);
  return isFinished && t("chapterFinished", { title: chapter?.title ?? "" });
}

/** @param {State} state */
function nextStarText({ game, record, news }) {
  const par = parOf(game.puzzle);
  const [moves, [, unaided, atPar]] = [game.moves.length, starsOf(record, par)];
  if (!unaided) return t("starForNoHelp");
  if (par && !atPar) {
    // Explaining par would take up most of a big celebration, so that is kept for later.
    if (news.celebration === "big") return t("starForFewer");
    // Par would puzzle a player who knows that the classic game takes 18 moves to the centre.
    const isClassic = game.puzzle.origin.id === CLASSIC;
    const aim = isClassic ? t("starForParOnEdge", { n: par }) : t("starForPar", { n: par });
    return sentences(aim, t("youTook", { n: moves }), t("aMoveIs"));
  }
  const fewest = fewestOf(game.puzzle) ?? 0;
  if (moves < fewest) return t("beatsRecord", { n: fewest });
  return sentences(
    starsOf(resultOf(game), par).every(Boolean) ? t("allStars") : t("allStarsBefore"),
    fewest < Math.min(moves, par ?? 0) && t("recordIs", { n: fewest }),
  );
}

/**
 * @param {News} news
 * @returns {Message | undefined}
 */
function offerMessage({ offer }) {
  switch (offer) {
    case "course":
      return { text: t("thereIsAMethod"), link: { text: t("learnIt"), path: "learn" } };
    case "backup":
      return { text: t("mayBeCleared"), link: { text: t("backUp"), action: "progress" } };
    case "sound":
      return { text: "", link: { text: t("playWithSound"), action: "sound-on" } };
  }
}
