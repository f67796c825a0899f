// Takes the player's game back to a moment that mattered, to play on from there.

import { jumpFrom, verdictOn } from "../../core/help.js";
import { judge } from "../../core/outlook.js";
import { consult, outlooksOf } from "../../client/coach-client.js";
import { scrollToBoard } from "../../ui/dom.js";
import { jumpText, sentences, t, tn } from "../../ui/i18n.js";
import { keptText, lastKnownText, noMistakeText, whyUnsure } from "../../ui/outlook-texts.js";
import { askCoach } from "../coach-actions.js";
import { currentOutlookMessage } from "../commentary.js";
import { change, syncWithOtherTabs } from "../game-actions.js";
import { tryPackageAgain } from "../slips.js";
import { firstMistakeOf, momentsOf, reviewClosely } from "./moments.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Message } from "../../ui/message.js" */
/** @import { GameState } from "../state.js" */
/** @import { Moment } from "./moments.js" */

/**
 * Goes straight to the first mistake, without the review.
 * @param {GameState} state
 */
export function backToMistake(state) {
  return askCoach(state, async (game, signal) => {
    const outlooks = await reviewClosely(game, signal);
    const moment = firstMistakeOf(momentsOf(game, outlooks));
    if (moment) return await goBackWithHint(state, moment, signal);
    state.say({ text: noMistakeText(outlooks) });
    return verdictOn(...game.history);
  });
}

/**
 * The first mistake comes too early for most players to work out, so it gets a hint. The later ones
 * are left to the player.
 * @param {GameState} state
 * @param {Moment[]} moments
 * @param {Moment} moment
 */
export function tryAgain(state, moments, moment) {
  if (moment.slip) return tryPackageAgain(state, moment.slip);
  if (moment === firstMistakeOf(moments)) {
    return askCoach(state, (_, signal) => goBackWithHint(state, moment, signal));
  }
  const game = gameBefore(state.game, moment);
  const text = t("From here you can finish with {n}.", { n: Number(game.target) });
  const spoken = sentences(
    tn("{n} peg left.", "{n} pegs left.", { n: game.position.pegs.size }),
    text,
  );
  goBack(state, game, { text, spoken, tone: "good" }, { mistake: game.jumps[game.played] });
}

/**
 * The game just before a moment's jump. If it cannot be won from there, it gets the target that can
 * be reached.
 * @param {Game} game
 * @param {Moment} moment
 */
function gameBefore(game, { n }) {
  const target = outlooksOf(game)[n - 1]?.best ?? game.goal.pegs;
  return target > game.goal.pegs ? game.replayEnding({ from: n - 1, target }) : game.seek(n - 1);
}

/**
 * @param {GameState} state
 * @param {Moment} moment
 * @param {AbortSignal} signal
 */
async function goBackWithHint(state, moment, signal) {
  const { kind, n } = moment;
  const advice = await consult("solution", state.game.seek(n - 1), signal);
  const game = gameBefore(state.game, moment);
  // Offline, the coach may know of a win, or of a score, without knowing its jumps.
  const hint = advice.best <= (game.target ?? game.goal.pegs) ? advice.plan.jumps[0] : null;
  const what = kind === "doubt"
    ? lastKnownText(game.goal, advice)
    : game.target
    ? t("Jump {n} made the result worse.", { n })
    : t("Jump {n} lost the win.", { n });
  const shown = game.target
    ? t("Follow the straight arrow, and you can finish with {n}.", { n: game.target })
    : t("Follow the straight arrow, and you can win.");
  const spoken = hint && t("Try {jump} in place of {mistake}.", {
    jump: jumpText(hint),
    mistake: jumpText(game.jumps[n - 1]),
  });
  const answer = {
    text: sentences(what, hint ? shown : whyUnsure()),
    spoken: sentences(what, spoken),
  };
  goBack(state, game, answer, { hint, mistake: kind === "doubt" ? null : game.jumps[n - 1] });
  return jumpFrom(game.position);
}

/**
 * @param {GameState} state
 * @param {Game} game
 * @param {Message} answer
 * @param {Partial<GameState>} marks
 */
function goBack(state, game, answer, marks) {
  if (syncWithOtherTabs(state)) return;
  change(state, { game: state.stopwatch.addTo(game) }, marks);
  state.say(answer);
  scrollToBoard();
}

/**
 * Says whether the jump that was played in place of a mistake is any better.
 * @param {GameState} state
 */
export function judgeCorrection(state) {
  if (state.game.isOver) return;
  askCoach(state, async (game, signal) => {
    const advice = await consult("hint", game, signal);
    const isKept = judge(outlooksOf(game)[game.played - 1], advice) === "keeps";
    /** @type {Message} */
    const praise = { text: keptText(game.goal, advice), tone: "good" };
    const isGood = isKept && !game.goal.exactly || game.goal.isInReach(advice);
    state.say(isGood ? praise : currentOutlookMessage(state, advice), { isJudged: !isGood });
    return verdictOn(game.position);
  });
}
