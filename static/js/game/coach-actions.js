// The Hint button and the Coach switch, and what all questions to the coach have in common.

import { jumpFrom } from "../core/help.js";
import { Plan } from "../core/plan.js";
import { lineOf } from "../core/position.js";
import { consult, outlooksOf } from "../client/coach-client.js";
import { currentOutlookMessage, playerQuestion, updateCommentary } from "./commentary.js";
import { introducePackage, packageText } from "../ui/package-names.js";
import { noteAnswers } from "./game-actions.js";
import { state, TRANSIENT_DEFAULTS, update } from "./state.js";
import { announce, onRequestError, say, sayGameIsOver } from "../ui/announcer.js";
import { sentences, t } from "../ui/i18n.js";

/** @import { Game } from "../core/game.js" */
/** @import { Answer } from "../core/help.js" */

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
  if (!coached) announce(t("The coach is off."));
  updateCommentary();
}

export function hint() {
  if (state.game.isOver) return sayGameIsOver();
  return askCoach(async (game, signal) => {
    const advice = await consult("solution", game, signal);
    const [{ position }, { text, tone }] = [game, currentOutlookMessage(advice)];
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
    say({ text: sentences(...parts), tone, link }, { ...marks, outlooks: outlooksOf(game) });
    // The introduction speaks of marks on the board, so a screen reader is also told the holes.
    if (isNew) announce(packageText(pack, position));
    return jumpFrom(position);
  });
}

/** @param {Answer | null} answer */
function noteAnswerInThisPuzzle(answer) {
  if (!answer) return;
  noteAnswers(answer);
  // A start that was set up may be a position from another of the player's games.
  const { game: { puzzle, start }, store } = state;
  const isOfStart = puzzle.kind === "custom" && answer.positions.includes(start.key);
  if (isOfStart) store.answers.notePosition(start);
}

/**
 * Runs a question to the coach, and cancels any earlier one. It says that the coach is thinking if
 * the answer is slow, and shows any error.
 * @param {(game: Game, signal: AbortSignal) => Promise<Answer | null>} getAnswer shows the answer,
 *   and resolves to what it has told the player, which may count as help
 */
export async function askCoach(getAnswer) {
  const signal = playerQuestion.renew();
  const thinkingTimer = setTimeout(() => {
    if (!signal.aborted) say({ text: t("The coach is thinking…"), tone: "waiting" });
  }, THINKING_DELAY_MS);
  await getAnswer(state.game, signal).then(noteAnswerInThisPuzzle)
    .catch(onRequestError((text) => say({ text })));
  clearTimeout(thinkingTimer);
}
