// The actions that ask the coach something: Hint, Solution, Review, Why and the way back to a
// mistake.

import { Game } from "../core/game.js";
import { isExact, judge, mistakesIn } from "../core/outlook.js";
import { consult, explain, outlooksOf, review } from "../client/coach-client.js";
import { currentOutlookMessage, playerQuestion, updateCommentary } from "./commentary.js";
import { bringIntoView, button, find } from "./dom.js";
import { packageText } from "./package-names.js";
import { noteHelp, seek, syncWithOtherTabs } from "./game-actions.js";
import { watch } from "../features/solution/playback.js";
import { hasLossToExplain } from "./render/mistakes.js";
import { state, TRANSIENT_DEFAULTS, update } from "./state.js";
import { announce, onRequestError, say, sayGameIsOver } from "./announcer.js";
import { whyUnsure } from "./messages.js";
import { jumpText, sentences, t } from "./i18n.js";

/** @import { Outlook } from "../core/outlook.js" */

/** The page says that the coach is thinking only if the answer takes longer than this. */
const THINKING_DELAY_MS = 250;

export function switchCoach() {
  const coached = !state.coached;
  state.store.settings.choose({ coach: coached });
  update({
    ...TRANSIENT_DEFAULTS,
    held: state.held,
    isHeldAfterJump: state.isHeldAfterJump,
    coached,
  });
  if (!coached) announce(t("coachOff"));
  updateCommentary();
}

export function hint() {
  if (state.game.isOver) return sayGameIsOver();
  askCoach(async (game, signal) => {
    const advice = await consult("hint", game, signal);
    const [{ plan }, { text, tone }] = [advice, currentOutlookMessage(advice)];
    const [hint] = plan.jumps;
    const [jump, packageName] = [jumpText(hint), packageText(plan.packages[0], game.start.board)];
    const stateChanges = { hint, plan, mistake: null, reason: null, outlooks: outlooksOf(game) };
    // If the package's sentence ends with a hole's name, the jump gets a few words before it.
    // Otherwise two holes' names would run together.
    const jumpAdvice = /\D\.$/.test(packageName) ? `${jump}.` : t("hint", { jump });
    say({ text: sentences(packageName, jumpAdvice, text), tone }, stateChanges);
    bringIntoView(button("back-to-mistake"));
  });
}

export function showSolution() {
  if (state.game.isOver) return sayGameIsOver();
  askCoach(async (game, signal) => {
    const advice = await consult("solution", game, signal);
    // With an exact goal, a line that misses the goal is not worth watching.
    if (!game.goal.exactly || game.goal.isInReach(advice)) watchSolution(game, advice);
    else say(currentOutlookMessage(advice), { outlooks: outlooksOf(game), reviewing: true });
  });
}

/**
 * @param {Game} game
 * @param {import("../client/coach-client.js").Advice} advice
 * @param {{isFromEditor?: boolean}} [options]
 */
export function watchSolution({ puzzle, goal, playedJumps, played }, advice, options) {
  const { best, plan } = advice;
  const fewest = isExact(advice) ? t("solutionBest", { n: best }) : t("solutionFound", { n: best });
  const solution = new Game(puzzle, { jumps: [...playedJumps, ...plan.jumps], played });
  watch(solution, goal.isInReach(advice) ? t("solutionWins") : fewest, { plan, ...options });
}

export function reviewGame() {
  askCoach(async (game, signal) => {
    const outlooks = await review(game, signal);
    const doubt = !outlooks.every(isExact) && sentences(t("hatched"), whyUnsure());
    const text = sentences(reviewSummary(game, outlooks), doubt);
    say({ text }, { outlooks, reviewing: true, reason: null });
    // If they do not all fit on the screen, the last one stays in view.
    for (const id of ["#mistakes", "#timeline", "#message"]) bringIntoView(find(id));
  });
}

/**
 * Goes back to just before a jump that worsened the outlook, and shows a better jump.
 * @param {number} [chosen] the jump's number, counted from 1. The default is the first mistake
 */
export function backToMistake(chosen) {
  askCoach(async (game, signal) => {
    const outlooks = await review(game, signal);
    const [first] = mistakesIn(outlooks);
    if (!first) return say({ text: reviewSummary(game, outlooks) }, { outlooks });
    const n = chosen ?? first;
    const advice = await consult("hint", game.seek(n - 1), signal);
    if (syncWithOtherTabs()) return;
    const [mistake, hint] = [game.jumps[n - 1], advice.plan.jumps[0]];
    const names = { n, jump: jumpText(mistake), better: jumpText(hint) };
    const lostAt = game.goal.firstLostIn(outlooks);
    const earlier = lostAt > 0 && lostAt < n ? t("goneBy", { n: lostAt }) : t("lostEarlier");
    const text = game.goal.isInReach(advice)
      ? t("lostTheWin", names)
      : sentences(t("madeWorse", names), lostAt !== 0 && earlier);
    seek(n - 1, { hint, mistake, reviewing: true, answerMessage: { text, tone: "bad" } });
    announce(text);
    if (chosen) button("why").focus({ preventScroll: true });
    showAnswer();
  });
}

/**
 * Scrolls the answer into view. If its parts do not all fit on the screen, the message is shown.
 */
function showAnswer() {
  for (const part of [".offers", "#board", "#message"]) bringIntoView(find(part));
}

export function why() {
  if (state.reason || !hasLossToExplain(state)) return;
  const { mistake, game: { isOver, played } } = state;
  if (!isOver) return whyAfter(mistake ? played + 1 : played);
  // It is plain to see why a finished game is lost, so the jump that lost it is explained instead.
  askCoach(async (game, signal) => {
    const outlooks = await review(game, signal);
    whyAfter(game.goal.firstLostIn(outlooks));
  });
}

export const whyLater = () => state.reason?.later && whyAfter(state.reason.later);

/**
 * Goes to the position after `count` jumps, and shows why it is lost.
 * @param {number} count
 */
function whyAfter(count) {
  askCoach(async (game, signal) => {
    const reason = await explain(game.seek(count), signal);
    if (syncWithOtherTabs()) return;
    const moved = count !== game.played;
    const text = sentences(moved && jumpReachedText(game, count), reason?.text ?? t("noReason"));
    if (moved) seek(count);
    say({ text, tone: "bad" }, { reason, hint: null, mistake: null, plan: null });
    showAnswer();
  });
}

/**
 * Names the jump that Why has moved the game to. If the win was already gone before that jump, it
 * also says how many more pegs the jump leaves.
 * @param {Game} game
 * @param {number} n
 */
function jumpReachedText(game, n) {
  if (!n) return "";
  const [before, after] = outlooksOf(game).slice(n - 1);
  const winnable = before && game.goal.isInReach(before);
  const cost = winnable === false && after && judge(before, after) === "worsens" && isExact(after);
  return sentences(
    t("afterJump", { n, jump: jumpText(game.jumps[n - 1]) }),
    cost && t("nowLeaves", { n: after.best, before: before?.best ?? "" }),
    winnable === null && t("lostEarlier"),
  );
}

/**
 * Sums up a review: how many jumps were mistakes, or which one lost an exact goal.
 * @param {Game} game
 * @param {Outlook[]} outlooks
 */
function reviewSummary({ goal, jumps }, outlooks) {
  const mistakes = mistakesIn(outlooks);
  const [n] = mistakes;
  if (n && goal.exactly) return t("goalLostAt", { n, jump: jumpText(jumps[n - 1]) });
  const count = { n: mistakes.length };
  if (n) return outlooks.every(isExact) ? t("costly", count) : t("costlyAtLeast", count);
  if (goal.exactly && goal.isInReach(outlooks[0]) === false) return t("goalNeverPossible");
  return outlooks.at(-1)?.best === outlooks[0].at_least ? t("noMistake") : t("noProof");
}

/**
 * Runs a question to the coach, and cancels any earlier one. It says that the coach is thinking if
 * the answer is slow, shows any error, and notes that the player has had help.
 * @param {(game: Game, signal: AbortSignal) => Promise<void>} getAnswer
 */
async function askCoach(getAnswer) {
  const signal = playerQuestion.renew();
  const thinkingTimer = setTimeout(() => {
    if (!signal.aborted) say({ text: t("thinking"), tone: "waiting" });
  }, THINKING_DELAY_MS);
  await getAnswer(state.game, signal).then(noteHelp).catch(onRequestError((text) => say({ text })));
  clearTimeout(thinkingTimer);
}
