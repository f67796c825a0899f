// Builds the messages that a lesson shows and announces while a step is being played.

import { HELP } from "../core/attempt.js";
import { movesOf } from "../core/game.js";
import { writeLink } from "../core/link.js";
import { packageText } from "../ui/package-names.js";
import { stepStatus } from "./step-status.js";
import { jumpText, listed, sentences, t, tn } from "../ui/i18n.js";
import { cueOf, slipText, slipTextAt } from "./slip-messages.js";

/** @import { Game } from "../core/game.js" */
/** @import { Attempt } from "../core/attempt.js" */
/** @import { Slip } from "../core/slip.js" */
/** @import { Message, State } from "../game/state.js" */

/** @param {State} state */
export const attemptOf = ({ attempt }) => /** @type {Attempt} */ (attempt);

/**
 * The address, from the site's root, of the card of a step's plan.
 * @param {Attempt} attempt
 */
export const cardPathOf = ({ puzzle, step }) => `learn/card#${writeLink(puzzle, step.solution)}`;

/**
 * The number, counted from 1, of the played jump that is proved to have lost the game. It is 0 if
 * there is none.
 * @param {State} state
 */
export function losingJump({ game: { goal, played }, outlooks }) {
  const first = goal.firstLostIn(outlooks);
  return first > 0 && first <= played ? first : 0;
}

/**
 * The slip in a game. Where the player is free to find their own way, a jump that merely goes
 * another way counts only if it lost the game.
 * @param {State} state
 * @param {Game} [game] the player's game, at any of its positions
 */
export function slipOf(state, game = state.game) {
  const slip = attemptOf(state).slip(game);
  const isAllowed = attemptOf(state).step.free && slip?.kind === "stray";
  return isAllowed && losingJump({ ...state, game }) !== slip.number ? null : slip;
}

/**
 * Whether a step is only one package, as in the lessons that come before any plan.
 * @param {Attempt} attempt
 */
export const isOnePackage = ({ step: { packages, solution } }) =>
  packages[0]?.count === solution.length;

/**
 * The slip that the board shows: the jump that was just played, or the one that was just taken
 * back. Once the player has asked for help there, the help is shown instead.
 * @param {State} state
 */
export function slipOnShow(state) {
  const { game, answerMessage } = state;
  const slip = slipOf(state) ?? slipOf(state, game.seek(game.played + 1));
  return slip && slip.number >= game.played && !answerMessage ? slip : null;
}

/**
 * @param {State} state
 * @returns {Message}
 */
export function messageInPlay(state) {
  const [attempt, { game, briefMessage, answerMessage }] = [attemptOf(state), state];
  const counts = countsOf(attempt, game);
  if (game.status !== "won") {
    return briefMessage ?? answerMessage ?? mistakeMessage(state) ??
      { text: sentences(task(attempt, game), counts) };
  }
  const text = praise(state);
  if (text) return { text, tone: text === attempt.step.won && attempt.isLast ? "won" : "good" };
  return { text: sentences(t("Well done!"), !attempt.step.par && counts), tone: "won" };
}

/**
 * Says that the player has slipped or lost the game. It is null if they have done neither.
 * @param {State} state
 * @returns {Message | null}
 */
export function mistakeMessage(state) {
  const [attempt, { game }] = [attemptOf(state), state];
  const [shown, slip, lostAt] = [slipOnShow(state), slipOf(state), losingJump(state)];
  const isForGoal = game.goal.exactly !== null;
  if (shown) {
    const canGoOn = slip && attempt.knowsWin(game);
    const way = canGoOn &&
      (isForGoal
        ? t("The goal can still be reached another way.")
        : t("You could still win another way."));
    return { text: sentences(slipText(shown), way), tone: "bad" };
  }
  if (lostAt) {
    const advice = slip
      ? earlierSlipText(attempt, slip, lostAt)
      : t("Take it back, and try another way.");
    return { text: sentences(deadEndText(state), advice), tone: "bad" };
  }
  if (!slip) return null;
  const { stage, currentPackage } = attempt.guidance(game);
  const way = attempt.knowsWin(game) &&
    (isForGoal
      ? t("You are on a way of your own, and can still reach the goal.")
      : t("You are on a way of your own, and can still win."));
  const name = stage >= HELP.name && packageText(currentPackage, game.position);
  return { text: sentences(leftText(attempt, slip), way, name, stepStatus(game)?.text) };
}

/**
 * Points back to a slip that the board no longer shows. Among several packages, words such as "this
 * Six" need their marks, so the slip is explained only once the player has gone back to it.
 * @param {Attempt} attempt
 * @param {Slip} slip
 * @param {number} lostAt the number of the jump that lost
 */
function earlierSlipText(attempt, slip, lostAt) {
  if (isOnePackage(attempt)) return slipTextAt(slip);
  return sentences(
    slip.number < lostAt && leftText(attempt, slip),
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

/** @param {State} state */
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
 * Says which peg plays a plan's first jump and, if it brings in a helper, why.
 * @param {import("../core/plan.js").Plan | undefined} plan
 */
function singleJumpText(plan) {
  const [hole = "", landing] = plan?.jumps[0].split("-") ?? [];
  const isForHelper = plan?.packages.some(({ helper }) => helper?.[0] === landing);
  return sentences(
    t("Next comes a single jump, by the peg on {hole}.", { hole }),
    isForHelper && t("It brings in the helper of a later package."),
  );
}

/**
 * The text that a won step shows in addition to "Well done". It may be empty.
 * @param {State} state
 */
export function praise(state) {
  const [attempt, { game, store: { course: { done } } }] = [attemptOf(state), state];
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

/**
 * Introduces a step to a screen reader, and describes the board that other players can see.
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function introduction({ index, lesson, step }, { position: { pegs, empty, board } }) {
  const count = { n: index + 1, total: lesson.steps.length };
  const place = lesson.isRound
    ? t("Exercise {n} of {total}", count)
    : t("Step {n} of {total}", count);
  const boardText = pegs.size <= empty.length
    ? tn("A peg on {holes}.", "Pegs on {holes}.", {
      n: pegs.size,
      holes: listed(board.holes.filter((hole) => pegs.has(hole))),
    })
    : empty.length > 0 && t("Pegs everywhere but on {holes}.", { holes: listed(empty) });
  const marked = step.marked && t("Marked: {holes}.", { holes: listed(step.marked.split(" ")) });
  return sentences(`${place}.`, step.text, boardText, marked);
}

/**
 * What the step counts as the game goes on, if anything: the pegs on each colour, or the moves.
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function countsOf({ step: { colours, par, solution } }, { position, moves }) {
  if (par && moves.length) {
    return tn("{n} move so far, par {par}.", "{n} moves so far, par {par}.", {
      n: moves.length,
      par: movesOf(solution).length,
    });
  }
  if (!colours) return "";
  const [yellow, blue, red] = colours.map((holes) => holes.filter((h) => position.has(h)).length);
  // The three counts stay together on one line.
  return t("Yellow {yellow}, blue {blue}, red {red}.", { yellow, blue, red }).replaceAll(
    " ",
    "\u00a0",
  );
}

/**
 * The answer to the Help button, at the stage of help that the attempt has reached.
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function helpText(attempt, game) {
  const { stage, currentPackage, jump = "" } = attempt.guidance(game);
  const name = packageText(currentPackage, game.position);
  if (stage === HELP.jump) return sentences(name, t("Try {jump}.", { jump: jumpText(jump) }));
  if (!currentPackage?.helper) {
    return sentences(name, t("Move the peg on {hole}.", { hole: jump.split("-")[0] }));
  }
  return sentences(
    name,
    stage === HELP.helper ? helperText(currentPackage.helper) : cueOf(currentPackage.kind),
  );
}

/**
 * Describes the marks for a screen reader. An arrow is described at each jump, but a package's
 * block and helper only when the package begins.
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function marksText(attempt, game) {
  const { stage, currentPackage, jump } = attempt.guidance(game);
  const before = game.played
    ? attempt.guidance(game.seek(game.played - 1)).currentPackage
    : undefined;
  const begun = currentPackage?.block.join() !== before?.block.join() ? currentPackage : undefined;
  return sentences(
    attempt.caption(game),
    stage >= HELP.name && packageText(begun, game.position),
    stage >= HELP.block && begun?.helper && begun.kind !== "three" && blockText(begun.block),
    stage >= HELP.helper && begun?.helper && helperText(begun.helper),
    stage === HELP.jump && jump && t("Try {jump}.", { jump: jumpText(jump) }),
  );
}

/** @param {string[]} block */
export const blockText = (block) => t("The block is {holes}.", { holes: listed(block) });

/** @param {string[]} helper */
export const helperText = ([from, to]) =>
  t("The helper goes from {from} to {to}, and back.", { from, to });
