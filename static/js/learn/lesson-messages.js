// Texts that any kind of step may need: its introduction, its counts, its help and its marks.

import { HELP } from "../core/attempt.js";
import { movesOf } from "../core/game.js";
import { writeLink } from "../core/link.js";
import { jumpText, listed, sentences, t, tn } from "../ui/i18n.js";
import { packageText } from "../ui/package-names.js";
import { cueOf } from "./slip-messages.js";

/** @import { Game } from "../core/game.js" */
/** @import { Attempt } from "../core/attempt.js" */

/**
 * The address, from the site's root, of the card of a step's plan.
 * @param {Attempt} attempt
 */
export const cardPathOf = ({ puzzle, step }) => `learn/card#${writeLink(puzzle, step.solution)}`;

/**
 * Introduces a step to a screen reader, and describes the board that other players can see.
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function introduction({ index, lesson, step }, { position: { pegs, empty, board } }) {
  const count = { n: index + 1, total: lesson.steps.length };
  const counted = lesson.isRound
    ? t("Exercise {n} of {total}", count)
    : t("Step {n} of {total}", count);
  const place = lesson.isPlanningBoard ? lesson.title : counted;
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
 * @param {{attempt: Attempt, game: Game}} state
 */
export function countsOf({ attempt, game: { position, moves } }) {
  const { colours, par, solution } = attempt.step;
  if (par && moves.length) {
    return tn("{n} move so far, par {par}.", "{n} moves so far, par {par}.", {
      n: moves.length,
      par: movesOf(solution).length,
    });
  }
  if (!colours) return "";
  const [yellow, blue, red] = colours.map((holes) => holes.filter((h) => position.has(h)).length);
  const counts = t("Yellow {yellow}, blue {blue}, red {red}.", { yellow, blue, red });
  // The three counts stay together on one line.
  return counts.replaceAll(" ", "\u00a0");
}

/** @param {{attempt: Attempt, game: Game}} state */
export const textWithCounts = (state) => sentences(state.attempt.step.text, countsOf(state));

/**
 * Says how a step's game has ended, in fewer words than the game's page needs. It is null while the
 * game goes on.
 * @param {Game} game
 * @returns {import("../ui/message.js").Message | null}
 */
export function stepStatus({ hasEnded, isWon, goal, position: { pegs } }) {
  if (!hasEnded) return null;
  if (isWon) return { text: t("Well done!"), tone: "won" };
  if (pegs.size > goal.pegs) return { text: t("No jump is left.") };
  if (goal.pegs > 1) return { text: t("That is not the goal.") };
  const ends = { at: [...pegs][0], hole: goal.holes[0] };
  return { text: t("One peg is left, but on {at}, not {hole}.", ends) };
}

/**
 * The answer to the Hint button, at the stage of help that the attempt has reached.
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function helpText(attempt, game) {
  const { stage, currentPackage, jump = "" } = attempt.guidance(game);
  const name = packageText(currentPackage, game.position);
  if (stage === HELP.jump) return sentences(name, t("Try {jump}.", { jump: jumpText(jump) }));
  if (attempt.lesson.packages && !currentPackage) {
    return singleJumpText(attempt.planAt(game)?.from(game.position));
  }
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

/**
 * Says which peg plays a plan's first jump and, if it brings in a helper, why.
 * @param {import("../core/plan.js").Plan | undefined} plan
 */
export function singleJumpText(plan) {
  const [hole = "", landing] = plan?.jumps[0].split("-") ?? [];
  const isForHelper = plan?.packages.some(({ helper }) => helper?.[0] === landing);
  return sentences(
    t("Next comes a single jump, by the peg on {hole}.", { hole }),
    isForHelper && t("It brings in the helper for a later block."),
  );
}
