// The actions that ask the coach something: Hint, Review, Why and the way back to a
// mistake.

import { isExact, judge, mistakesIn } from "../core/outlook.js";
import { lineOf } from "../core/position.js";
import { consult, explain, outlooksOf, review } from "../client/coach-client.js";
import { currentOutlookMessage, playerQuestion, updateCommentary } from "./commentary.js";
import { button, scrollToBoard } from "./dom.js";
import { introducePackage, packageText } from "./package-names.js";
import { noteHelp, seek, syncWithOtherTabs } from "./game-actions.js";
import { hasLossToExplain } from "./render/mistakes.js";
import { state, TRANSIENT_DEFAULTS, update } from "./state.js";
import { announce, onRequestError, say, sayGameIsOver } from "./announcer.js";
import { whyUnsure } from "./messages.js";
import { jumpText, sentences, t } from "./i18n.js";

/** @import { Game } from "../core/game.js" */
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
    const [[hint], [pack], { board }] = [plan.jumps, plan.packages, game.start];
    const [from, over, to] = lineOf(board, hint) ?? [];
    const isNew = pack && pack.kind !== "home" && state.store.settings.tellOnce(pack.kind);
    const { text: about, link } = isNew
      ? introducePackage(pack)
      : { text: packageText(pack, board) };
    const jump = t("hint", { from, over, to });
    // Bad news comes first, or the jump would seem to lead to a win.
    const parts = tone === "bad" ? [text, jump, about] : [jump, text, about];
    const stateChanges = { hint, plan, mistake: null, reason: null, outlooks: outlooksOf(game) };
    say({ text: sentences(...parts), tone, link }, stateChanges);
  });
}

/** Says whether the jump that was played in place of a mistake is any better. */
export function judgeCorrection() {
  if (state.game.isOver) return;
  askCoach(async (game, signal) => {
    const advice = await consult("hint", game, signal);
    const outlooks = outlooksOf(game);
    const isKept = judge(outlooks[game.played - 1], advice) === "keeps";
    /** @type {import("./state.js").Message} */
    const praise = {
      text: game.goal.isInReach(advice) ? t("keepsWin") : t("keepsBest", { n: advice.best }),
      tone: "good",
    };
    const isGood = isKept && !game.goal.exactly || game.goal.isInReach(advice);
    say(isGood ? praise : currentOutlookMessage(advice), { outlooks, reviewing: !isGood });
  });
}

export function reviewGame() {
  askCoach(async (game, signal) => {
    const outlooks = await review(game, signal);
    const doubt = !outlooks.every(isExact) && sentences(t("hatched"), whyUnsure());
    const text = sentences(reviewSummary(game, outlooks), doubt);
    say({ text }, { outlooks, reviewing: true, reason: null });
    scrollToBoard();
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
    scrollToBoard();
  });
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
    scrollToBoard();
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
export async function askCoach(getAnswer) {
  const signal = playerQuestion.renew();
  const thinkingTimer = setTimeout(() => {
    if (!signal.aborted) say({ text: t("thinking"), tone: "waiting" });
  }, THINKING_DELAY_MS);
  await getAnswer(state.game, signal).then(noteHelp).catch(onRequestError((text) => say({ text })));
  clearTimeout(thinkingTimer);
}
