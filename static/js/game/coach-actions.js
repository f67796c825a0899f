// The Hint button and the Coach switch, and what all questions to the coach have in common.

import { jumpFrom } from "../core/help.js";
import { Plan } from "../core/plan.js";
import { lineOf } from "../core/position.js";
import { consult, outlooksOf } from "../client/coach-client.js";
import { jumpText, sentences, t } from "../ui/i18n.js";
import { hintMessage } from "../ui/outlook-texts.js";
import { nameOf, packageText } from "../ui/package-names.js";
import { onRequestError } from "../ui/request-errors.js";
import { whileThinking } from "../ui/thinking.js";
import { updateCommentary } from "./commentary.js";
import { noteAnswers } from "./game-actions.js";
import { prepareReview } from "./review/moments.js";

/** @import { Game } from "../core/game.js" */
/** @import { Answer } from "../core/help.js" */
/** @import { GameState } from "./state.js" */

/** @param {GameState} state */
export function switchCoach(state) {
  const coached = !state.coached;
  state.store.settings.choose({ coach: coached });
  state.play.remark = null;
  state.showOnly({ coached, chance: state.chance, searchFailure: state.searchFailure });
  if (!coached) state.announce(t("The coach is off."));
  updateCommentary(state);
}

/** @param {GameState} state */
export function hint(state) {
  if (state.game.isOver) return state.sayOutcome();
  return askCoach(state, async (game, signal) => {
    const advice = await consult("solution", game, signal);
    const [{ position, goal }, [hint]] = [game, advice.plan.jumps];
    const { text, tone } = hintMessage(game, advice, outlooksOf(game)[0]);
    const [from, over, to] = lineOf(position.board, hint) ?? [];
    const jump = t("Jump from {from} to {to}, over {over}.", { from, over, to });
    const isWinnable = goal.isInReach(advice);
    // The way back to the mistake is about to be offered. A player who has heard of the loss before,
    // and played on, is unlikely to take it now.
    const hasHeard = outlooksOf(game).slice(1, game.played).some((known) =>
      known && !goal.isInReach(known)
    );
    if (!isWinnable && game.played && !hasHeard) prepareReview(game);
    state.say({
      text: sentences(text, advice.notice),
      // If there is no win, that comes first, or the jump would seem to lead to one.
      spoken: sentences(...isWinnable ? [jump, text] : [text, jump], advice.notice),
      tone,
      link: isWinnable ? { text: t("Why this one?"), action: "why-this" } : undefined,
    }, { hint, plan: null, mistake: null, slip: null, offer: null, isJudged: true });
    return jumpFrom(position);
  });
}

/**
 * Names the hint's holes, and marks the package that it belongs to until that is finished.
 * @param {GameState} state
 */
export function whyThisJump(state) {
  return askCoach(state, async (game, signal) => {
    const [{ position }, { plan }] = [game, await consult("solution", game, signal)];
    const [[hint], pack] = [plan.jumps, plan.packageAt(position)];
    const jump = jumpText(hint);
    if (!pack?.helper) {
      const text = t("The jump from {jump} begins a line that wins.", { jump });
      state.say({ text, link: { text: t("Watch it"), action: "solution" } }, { hint });
      return jumpFrom(position);
    }
    state.say({
      text: sentences(
        t("{name}: {jump} helps to clear the tinted block.", { name: nameOf(pack.kind), jump }),
        t("The peg marked ◆ goes out and comes back."),
      ),
      spoken: packageText(pack, position),
      link: { text: t("See the lesson"), path: `learn/${pack.kind}` },
    }, { hint, plan: new Plan(position, plan.jumps, [pack]) });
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
  // A start that was set up may be a position from another of the player's games, and so may any
  // position of a second chance.
  const { game: { puzzle, start, history }, store } = state;
  const shared = puzzle.isSecondChance ? history : puzzle.kind === "custom" ? [start] : [];
  for (const position of shared) {
    if (answer.positions.includes(position.key)) store.answers.notePosition(position);
  }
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
  const answered = getAnswer(state.game, signal)
    .then((answer) => noteAnswerInThisPuzzle(state, answer))
    .catch(onRequestError((text) => state.say({ text })));
  await whileThinking(answered, signal, (message) => state.say(message));
}
