// Looks back at a game with the coach: the Review, the way back to a mistake, and Why.

import { jumpFrom, verdictOn } from "../core/help.js";
import { isExact, judge, mistakesIn } from "../core/outlook.js";
import { consult, explain, outlooksOf, review } from "../client/coach-client.js";
import { button, scrollToBoard } from "../ui/dom.js";
import { jumpText, sentences, t, tn } from "../ui/i18n.js";
import { costText, keptText, whyUnsure } from "../ui/outlook-texts.js";
import { askCoach } from "./coach-actions.js";
import { currentOutlookMessage } from "./commentary.js";
import { seek, syncWithOtherTabs } from "./game-actions.js";
import { hasLossToExplain } from "./views/mistakes.js";

/** @import { Game } from "../core/game.js" */
/** @import { Outlook } from "../core/outlook.js" */
/** @import { Message } from "../ui/message.js" */
/** @import { GameState } from "./state.js" */

/**
 * Says whether the jump that was played in place of a mistake is any better.
 * @param {GameState} state
 */
export function judgeCorrection(state) {
  if (state.game.isOver) return;
  askCoach(state, async (game, signal) => {
    const advice = await consult("hint", game, signal);
    const outlooks = outlooksOf(game);
    const isKept = judge(outlooks[game.played - 1], advice) === "keeps";
    /** @type {Message} */
    const praise = { text: keptText(game.goal, advice), tone: "good" };
    const isGood = isKept && !game.goal.exactly || game.goal.isInReach(advice);
    state.say(isGood ? praise : currentOutlookMessage(state, advice), {
      outlooks,
      reviewing: !isGood,
    });
    return verdictOn(game.position);
  });
}

/** @param {GameState} state */
export function reviewGame(state) {
  askCoach(state, async (game, signal) => {
    const outlooks = await reviewClosely(game, signal);
    const doubt = !outlooks.every(isExact) &&
      sentences(t("Hatched bars are not proved."), whyUnsure());
    const text = sentences(reviewSummary(game, outlooks), doubt);
    state.say({ text }, { outlooks, reviewing: true, reason: null });
    scrollToBoard();
    return verdictOn(...game.history);
  });
}

/**
 * Reviews a game, and then asks for hints after its last known win. A hint searches more widely than
 * a review, and may show that the player's next jump kept the win too.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function reviewClosely(game, signal) {
  let n = lastWinBeforeDoubt(game, await review(game, signal));
  while (n >= 0 && game.goal.isInReach(await consult("hint", game.seek(n + 1), signal))) {
    n = lastWinBeforeDoubt(game, outlooksOf(game));
  }
  return /** @type {Outlook[]} */ (outlooksOf(game));
}

/**
 * Goes back to just before a jump that worsened the outlook, and shows a better jump. If the coach
 * cannot tell which jump lost the win, it goes to the last position that is known to be winnable.
 * @param {GameState} state
 * @param {number} [chosen] the jump's number, counted from 1. The default is the first mistake
 */
export function backToMistake(state, chosen) {
  return askCoach(state, async (game, signal) => {
    const outlooks = await (chosen ? review : reviewClosely)(game, signal);
    const lastWin = lastWinBeforeDoubt(game, outlooks);
    if (!chosen && lastWin >= 0) return await backToKnownWin(state, game, lastWin, signal);
    const [first] = mistakesIn(outlooks);
    if (!first) {
      state.say({ text: reviewSummary(game, outlooks) }, { outlooks });
      return verdictOn(...game.history);
    }
    const n = chosen ?? first;
    const advice = await consult("solution", game.seek(n - 1), signal);
    if (syncWithOtherTabs(state)) return null;
    const [mistake, hint] = [game.jumps[n - 1], advice.plan.jumps[0]];
    const names = { n, jump: jumpText(mistake), better: jumpText(hint) };
    const lostAt = game.goal.firstLostIn(outlooks);
    const earlier = lostAt > 0 && lostAt < n
      ? t("The win was gone by jump {n}.", { n: lostAt })
      : t("The win may have gone earlier, but no proof was found.");
    const text = game.goal.isInReach(advice)
      ? t("Jump {n}, {jump}, lost the win. {better} keeps it.", names)
      : sentences(
        t("Jump {n}, {jump}, made the result worse. {better} does better.", names),
        lostAt !== 0 && earlier,
      );
    const marks = { hint, mistake, reason: null };
    seek(state, n - 1, { ...marks, reviewing: true, answer: { text, tone: "bad" } });
    state.announce(text);
    if (chosen) button("why").focus({ preventScroll: true });
    scrollToBoard();
    return jumpFrom(game.history[n - 1]);
  });
}

/**
 * Goes to the last position that is known to be winnable, and shows a jump that keeps the win.
 * @param {GameState} state
 * @param {Game} game
 * @param {number} n how many jumps lead to that position
 * @param {AbortSignal} signal
 */
async function backToKnownWin(state, game, n, signal) {
  const advice = await consult("solution", game.seek(n), signal);
  if (syncWithOtherTabs(state)) return null;
  const hint = game.goal.isInReach(advice) ? advice.plan.jumps[0] : null;
  const text = sentences(
    t("This is the last position that is known to be winnable."),
    doubtText(game, outlooksOf(game)),
    hint && t("From here, {jump} keeps it.", { jump: jumpText(hint) }),
    whyUnsure(),
  );
  seek(state, n, { hint, mistake: null, reason: null, reviewing: true, answer: { text } });
  state.announce(text);
  scrollToBoard();
  return jumpFrom(game.history[n]);
}

/**
 * After how many jumps the game is last known to be winnable, or -1 unless the next position is
 * undecided.
 * @param {Game} game
 * @param {(Outlook | undefined)[]} outlooks
 */
function lastWinBeforeDoubt({ goal }, outlooks) {
  const verdicts = outlooks.map((outlook) => outlook && goal.isInReach(outlook));
  const last = verdicts.lastIndexOf(true);
  return verdicts[last + 1] === null ? last : -1;
}

/**
 * If a game has undecided positions after its last known win, says what is known about them.
 * @param {Game} game
 * @param {(Outlook | undefined)[]} outlooks
 */
function doubtText(game, outlooks) {
  const first = lastWinBeforeDoubt(game, outlooks) + 1;
  const last = game.goal.firstLostIn(outlooks);
  return first > 0 &&
    (last < 0
      ? t("The coach cannot tell whether jump {n} kept the win.", { n: first })
      : t("One of jumps {first} to {last} lost the win.", { first, last }));
}

/** @param {GameState} state */
export function why(state) {
  if (state.reason || !hasLossToExplain(state)) return;
  const { mistake, game: { isOver, played } } = state;
  if (!isOver) return whyAfter(state, mistake ? played + 1 : played);
  // It is plain to see why a finished game is lost, so the jump that lost it is explained instead.
  askCoach(state, async (game, signal) => {
    const outlooks = await review(game, signal);
    whyAfter(state, game.goal.firstLostIn(outlooks));
    return null;
  });
}

/** @param {GameState} state */
export const whyLater = (state) => state.reason?.later && whyAfter(state, state.reason.later);

/**
 * Goes to the position after `count` jumps, and shows why it is lost.
 * @param {GameState} state
 * @param {number} count
 */
function whyAfter(state, count) {
  askCoach(state, async (game, signal) => {
    const reason = await explain(game.seek(count), signal);
    if (syncWithOtherTabs(state)) return null;
    const moved = count !== game.played;
    const text = sentences(
      moved && jumpReachedText(game, count),
      reason?.text ?? t("From here alone, the coach cannot prove it."),
    );
    if (moved) seek(state, count);
    const marks = { hint: null, mistake: null, plan: null, slip: null };
    const { link, ...lasting } = reason?.colours ? colourProof(reason.colours, game) : {};
    state.say({ text, tone: "bad", link }, {
      ...marks,
      reason: reason && { ...reason, ...lasting },
    });
    scrollToBoard();
    return verdictOn(game.seek(count).position);
  });
}

/**
 * The link to the lesson on colours, and the message that counts them again after each jump.
 * @param {string[][]} colours
 * @param {Game} game
 * @returns {Pick<import("../core/reason.js").Reason, "messageAt"> & Pick<Message, "link">}
 */
function colourProof(colours, { start }) {
  const isFrenchStart = start.board.id === "french" && start.isLostStart;
  const link = {
    text: t("See the lesson"),
    path: `learn/${isFrenchStart ? "french-centre" : "colours"}`,
  };
  /** @param {Game["position"]} position */
  function messageAt(position) {
    const [yellow, blue, red] = colours.map((holes) => holes.filter((h) => position.has(h)).length);
    return {
      text: sentences(
        t("Yellow {yellow}, blue {blue}, red {red}.", { yellow, blue, red }),
        t("Every jump touches all three colours, so all three counts change."),
      ),
      link,
    };
  }
  return { link, messageAt };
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
  return sentences(
    t("This is just after jump {n}, {jump}.", { n, jump: jumpText(game.jumps[n - 1]) }),
    winnable === false && before && after && costText(before, after),
    winnable === null && t("The win may have gone earlier, but no proof was found."),
  );
}

/**
 * Sums up a review: how many jumps were mistakes, or which one lost an exact goal.
 * @param {Game} game
 * @param {Outlook[]} outlooks
 */
function reviewSummary(game, outlooks) {
  const { goal, jumps } = game;
  const mistakes = mistakesIn(outlooks);
  const [n] = mistakes;
  if (n && goal.exactly) {
    return t("Jump {n}, {jump}, put the goal out of reach.", { n, jump: jumpText(jumps[n - 1]) });
  }
  const count = { n: mistakes.length };
  if (n && outlooks.every(isExact)) {
    return tn(
      "{n} jump cost you something. Choose it to see a better one, and why.",
      "{n} jumps cost you something. Choose one to see a better one, and why.",
      count,
    );
  }
  if (n) {
    return sentences(
      doubtText(game, outlooks),
      tn(
        "At least {n} jump cost you something. Choose it to see a better one.",
        "At least {n} jumps cost you something. Choose one to see a better one.",
        count,
      ),
    );
  }
  if (goal.exactly && goal.isInReach(outlooks[0]) === false) {
    return t("No jump is to blame: the goal was out of reach from the start.");
  }
  if (outlooks.at(-1)?.best === outlooks[0].at_least) {
    return t("No mistake so far: no other jumps would have done better.");
  }
  return doubtText(game, outlooks) || t("The coach cannot prove that any one jump was a mistake.");
}
