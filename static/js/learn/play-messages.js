// The messages of a step whose game is being played, one for each state that it can be in.

import { HELP } from "../core/attempt.js";
import { movesOf } from "../core/game.js";
import { jumpText, sentences, t, tn } from "../ui/i18n.js";
import { packageText } from "../ui/package-names.js";
import { countsOf, marksText, singleJumpText, stepStatus } from "./lesson-messages.js";
import { isOnePackage, losingJump, slipOf, slipOnShow } from "./mistakes.js";
import { cueOf, slipText, slipTextAt } from "./slip-messages.js";

/** @import { Attempt } from "../core/attempt.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Slip } from "../core/slip.js" */
/** @import { Message } from "../ui/message.js" */
/** @import { StepState } from "./step-state.js" */

/**
 * What a step says in the state that it is in. Its `spoken` is what the tutor tells a screen reader,
 * once it has checked the game.
 * @param {StepState} state
 * @returns {Message}
 */
export function messageOf(state) {
  const [{ attempt, game }, shownSlip, slip] = [state, slipOnShow(state), slipOf(state)];
  if (game.status === "won") return wonMessage(state);
  const warning = shownSlip
    ? sentences(slipText(shownSlip), slip && attempt.knowsWin(game) && otherWayText(game))
    : losingJump(state) && sentences(deadEndText(state), wayBackText(state));
  if (warning) return { text: warning, spoken: warning, tone: "bad" };
  const counts = countsOf(state);
  return {
    text: slip ? ownWayText(state, slip) : sentences(task(attempt, game), counts),
    // The task is not spoken again at each jump, but the marks that others can see are.
    spoken: sentences(counts, marksText(attempt, game)),
  };
}

/**
 * @param {StepState} state
 * @returns {Message}
 */
function wonMessage(state) {
  const [{ step, isLast }, text, counts] = [state.attempt, praise(state), countsOf(state)];
  const spoken = sentences(counts, text);
  if (!text) return { text: sentences(t("Well done!"), !step.par && counts), spoken, tone: "won" };
  return { text, spoken, tone: text === step.won && isLast ? "won" : "good" };
}

/** @param {Game} game */
const otherWayText = ({ goal }) =>
  goal.exactly
    ? t("The goal can still be reached another way.")
    : t("You could still win another way.");

/**
 * @param {StepState} state
 * @param {Slip} slip
 */
function ownWayText({ attempt, game }, slip) {
  const { stage, currentPackage } = attempt.guidance(game);
  const way = game.goal.exactly
    ? t("You are on a way of your own, and can still reach the goal.")
    : t("You are on a way of your own, and can still win.");
  return sentences(
    leftText(attempt, slip),
    attempt.knowsWin(game) && way,
    stage >= HELP.name && packageText(currentPackage, game.position),
    stepStatus(game)?.text,
  );
}

/**
 * Says what to do in a dead end. Among several packages, words such as "this Six" need their marks,
 * so an earlier slip is explained only once the player has gone back to it.
 * @param {StepState} state
 */
function wayBackText(state) {
  const slip = slipOf(state);
  if (!slip) return t("Take it back, and try another way.");
  if (isOnePackage(state.attempt)) return slipTextAt(slip);
  return sentences(
    slip.number < losingJump(state) && leftText(state.attempt, slip),
    t("Go back there to see the slip."),
  );
}

/**
 * @param {Attempt} attempt
 * @param {Slip} slip
 */
function leftText(attempt, { number: n }) {
  if (isOnePackage(attempt)) return t("Jump {n} was a slip.", { n });
  return attempt.lesson.isMethod
    ? t("You left the method at jump {n}.", { n })
    : t("You left the plan at jump {n}.", { n });
}

/** @param {StepState} state */
export function deadEndText(state) {
  const [n, { jumps, played, goal }] = [losingJump(state), state.game];
  if (n !== played) {
    return t("Jump {n}, {jump}, led to a dead end.", { n, jump: jumpText(jumps[n - 1]) });
  }
  return !goal.exactly && goal.pegs > 1
    ? tn(
      "After that jump, you can no longer finish with {n} peg.",
      "After that jump, you can no longer finish with {n} pegs.",
      { n: goal.pegs },
    )
    : t("That jump leads to a dead end.");
}

/**
 * Says what the player should do now. That is the step's own text, or in a step with several
 * packages, the name of the current package.
 * @param {Attempt} attempt
 * @param {Game} game
 */
function task(attempt, game) {
  const { text, aim = text, shows, packages } = attempt.step;
  if (game.isOver) return stepStatus(game)?.text;
  const { stage, currentPackage } = attempt.guidance(game);
  const name = stage >= HELP.name && packageText(currentPackage, game.position);
  if (!game.played) return sentences(text, shows === "name" && name);
  const caption = attempt.caption(game);
  if (caption) return caption;
  const hasSeveralParts = packages.length > 0 && !isOnePackage(attempt);
  if (!attempt.lesson.packages || !hasSeveralParts || stage < HELP.name) return aim;
  if (!currentPackage) return singleJumpText(attempt.planAt(game)?.from(game.position));
  return sentences(name, stage >= HELP.block && cueOf(currentPackage.kind));
}

/**
 * The text that a won step shows in addition to "Well done". It may be empty.
 * @param {StepState} state
 */
function praise(state) {
  const { attempt, game, store: { course: { done } } } = state;
  const { step, isLast, lesson } = attempt;
  const [n, par] = [game.moves.length, movesOf(step.solution).length];
  if (step.par && n > par) {
    return tn(
      "Solved in {n} move, but par is {par}. Restart to try for it.",
      "Solved in {n} moves, but par is {par}. Restart to try for it.",
      { n, par },
    );
  }
  if (step.kind === "play" && attempt.hasStrayed(game)) {
    return lesson.isRound
      ? t("Well done! That was a way of your own.")
      : t("Well done! That was a way of your own. Restart to practise this one.");
  }
  const hasMissedHome = step.kind === "memory" && attempt.slip(game)?.pack?.kind === "home";
  if (hasMissedHome) {
    return sentences(step.won, t("The other last jump would have ended in the centre."));
  }
  if (step.won) return step.won;
  const isLessonDone = lesson.steps.every(({ id, isExercise }) => done.includes(id) || !isExercise);
  return isLast && isLessonDone ? sentences(t("Lesson done!"), lesson.summary) : "";
}
