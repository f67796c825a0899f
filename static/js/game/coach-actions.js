// The Hint button and the Coach switch, and what all questions to the coach have in common.

import { jumpFrom } from "../core/help.js";
import { Plan } from "../core/plan.js";
import { lineOf } from "../core/position.js";
import { consult, outlooksOf } from "../client/coach-client.js";
import { sentences, t } from "../ui/i18n.js";
import { introducePackage, packageText } from "../ui/package-names.js";
import { onRequestError } from "../ui/request-errors.js";
import { currentOutlookMessage, updateCommentary } from "./commentary.js";
import { noteAnswers } from "./game-actions.js";

/** @import { Game } from "../core/game.js" */
/** @import { Answer } from "../core/help.js" */
/** @import { GameState } from "./state.js" */

/** The page says that the coach is thinking only if the answer takes longer than this. */
const THINKING_DELAY_MS = 250;

/** @param {GameState} state */
export function switchCoach(state) {
  const coached = !state.coached;
  state.store.settings.choose({ coach: coached });
  state.play.remark = null;
  state.showOnly({ coached });
  if (!coached) state.announce(t("The coach is off."));
  updateCommentary(state);
}

/** @param {GameState} state */
export function hint(state) {
  if (state.game.isOver) return state.sayOutcome();
  return askCoach(state, async (game, signal) => {
    const advice = await consult("solution", game, signal);
    const [{ position }, { text, tone }] = [game, currentOutlookMessage(state, advice)];
    const [hint] = advice.plan.jumps;
    // A package in a lost game would seem to lead to a win.
    const pack = game.goal.isInReach(advice) ? advice.plan.packageAt(position) : undefined;
    // Only this package stays on show. Whoever wants the next one asks again.
    const plan = pack ? new Plan(position, advice.plan.jumps, [pack]) : null;
    const [from, over, to] = lineOf(position.board, hint) ?? [];
    const isNew = pack && pack.kind !== "home" && state.store.settings.tellOnce(pack.kind);
    const { text: about, link } = isNew
      ? introducePackage(pack)
      : { text: packageText(pack, position) };
    const jump = t("Jump from {from} to {to}, over {over}.", { from, over, to });
    // If there is no win, that comes first, or the jump would seem to lead to one.
    const parts = game.goal.isInReach(advice) === false ? [text, jump, about] : [jump, text, about];
    const marks = { hint, plan, mistake: null, slip: null, reason: null };
    state.say({ text: sentences(...parts), tone, link }, { ...marks, outlooks: outlooksOf(game) });
    // The introduction speaks of marks on the board, so a screen reader is also told the holes.
    if (isNew) state.announce(packageText(pack, position));
    return jumpFrom(position);
  });
}

/**
 * @param {GameState} state
 * @param {Answer | null} answer
 */
function noteAnswerInThisPuzzle(state, answer) {
  if (!answer) return;
  noteAnswers(state, answer);
  // A start that was set up may be a position from another of the player's games.
  const { game: { puzzle, start }, store } = state;
  const isOfStart = puzzle.kind === "custom" && answer.positions.includes(start.key);
  if (isOfStart) store.answers.notePosition(start);
}

/**
 * Runs a question to the coach, and cancels any earlier one. It says that the coach is thinking if
 * the answer is slow, and shows any error.
 * @param {GameState} state
 * @param {(game: Game, signal: AbortSignal) => Promise<Answer | null>} getAnswer shows the answer,
 *   and resolves to what it has told the player, which may count as help
 */
export async function askCoach(state, getAnswer) {
  const signal = state.requests.question.renew();
  const thinkingTimer = setTimeout(() => {
    if (!signal.aborted) state.say({ text: t("The coach is thinking…"), tone: "waiting" });
  }, THINKING_DELAY_MS);
  await getAnswer(state.game, signal).then((answer) => noteAnswerInThisPuzzle(state, answer))
    .catch(onRequestError((text) => state.say({ text })));
  clearTimeout(thinkingTimer);
}
