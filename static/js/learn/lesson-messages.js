// Builds the messages that a lesson shows and announces while a step is being played.

import { HELP } from "../core/attempt.js";
import { packageText } from "../ui/package-names.js";
import { statusMessage } from "../ui/messages.js";
import { jumpText, listed, sentences, t } from "../ui/i18n.js";

/** @import { Game } from "../core/game.js" */
/** @import { Attempt } from "../core/attempt.js" */
/** @import { Message, State } from "../ui/state.js" */

/** @param {State} state */
export const attemptOf = ({ attempt }) => /** @type {Attempt} */ (attempt);

/**
 * The number, counted from 1, of the played jump that is proved to have lost the game. It is 0 if
 * there is none.
 * @param {State} state
 */
export function losingJump({ game: { goal, played }, outlooks }) {
  const first = goal.firstLostIn(outlooks);
  return first > 0 && first <= played ? first : 0;
}

/** @param {State} state */
export function deadEndText(state) {
  const n = losingJump(state);
  return t("deadEndAt", { n, jump: jumpText(state.game.jumps[n - 1]) });
}

/**
 * @param {State} state
 * @returns {Message}
 */
export function messageInPlay(state) {
  const [attempt, { game, briefMessage, answerMessage }] = [attemptOf(state), state];
  const counts = colourCounts(attempt, game);
  if (game.status !== "won") {
    return briefMessage ?? answerMessage ?? { text: sentences(task(attempt, game), counts) };
  }
  const text = praise(state);
  if (text) return { text, tone: attempt.step.won && attempt.isLast ? "won" : "good" };
  return { text: sentences(t("won"), counts), tone: "won" };
}

/**
 * Says what the player should do now. That is the step's own text, or in a step with several
 * packages, the name of the current package.
 * @param {Attempt} attempt
 * @param {Game} game
 */
function task(attempt, game) {
  const { text, shows, packages } = attempt.step;
  if (game.isOver) return statusMessage(game)?.text;
  const { stage, currentPackage } = attempt.guidance(game);
  const packageName = stage >= HELP.name && packageText(currentPackage, game.start.board);
  if (!game.played) return sentences(text, shows === "name" && packageName);
  const detour = attempt.detour(game);
  if (detour) return detour === game.played ? t("detour") : sentences(t("ownWay"), packageName);
  const caption = captionOf(attempt, game);
  if (caption) return caption;
  if (packages.length < 2 || !currentPackage || !packageName) return text;
  return sentences(packageName, stage >= HELP.block && cueOf(currentPackage.kind));
}

/**
 * The caption for the next jump, as long as the player has followed the step's solution.
 * @param {Attempt} attempt
 * @param {Game} game
 */
function captionOf({ step: { captions, solution } }, { playedJumps }) {
  const hasFollowedSolution = playedJumps.every((jump, n) => jump === solution[n]);
  return hasFollowedSolution ? captions[playedJumps.length - 1] : undefined;
}

/** @param {import("../core/plan.js").Package["kind"]} kind */
const cueOf = (kind) =>
  ({ three: t("cueThree"), six: t("cueSix"), ell: t("cueEll"), home: "" })[kind];

/**
 * The text that a won step shows in addition to "Well done". It may be empty.
 * @param {State} state
 */
export function praise(state) {
  const [{ step, isLast, lesson }, { done }] = [attemptOf(state), state.store.course];
  if (step.won) return step.won;
  const isLessonDone = lesson.steps.every(({ id, isExercise }) => done.includes(id) || !isExercise);
  return isLast && isLessonDone ? sentences(t("lessonDone"), lesson.summary) : "";
}

/**
 * Introduces a step to a screen reader, and describes the board that other players can see.
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function introduction({ index, lesson, step }, { position: { pegs, empty, board } }) {
  const place = t("step", { n: index + 1, total: lesson.steps.length });
  const boardText = pegs.size <= empty.length
    ? t("pegsOn", { holes: listed(board.holes.filter((hole) => pegs.has(hole))) })
    : t("pegsBut", { holes: listed(empty) });
  return sentences(`${place}.`, step.text, boardText);
}

/**
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function colourCounts({ step: { colours } }, { position }) {
  if (!colours) return "";
  const [yellow, blue, red] = colours.map((holes) => holes.filter((h) => position.has(h)).length);
  return t("counts", { yellow, blue, red });
}

/**
 * The answer to the Help button, at the stage of help that the attempt has reached.
 * @param {Attempt} attempt
 * @param {Game} game
 */
export function helpText(attempt, game) {
  const { stage, currentPackage, jump = "" } = attempt.guidance(game);
  const packageName = packageText(currentPackage, game.start.board);
  if (stage === HELP.jump) return sentences(packageName, t("tryJump", { jump: jumpText(jump) }));
  if (!currentPackage?.helper) {
    return sentences(packageName, t("helpPeg", { hole: jump.split("-")[0] }));
  }
  return sentences(
    packageName,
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
    game.played > 0 && attempt.detour(game) === game.played && t("detour"),
    captionOf(attempt, game),
    stage >= HELP.name && packageText(begun, game.start.board),
    stage >= HELP.block && begun?.helper && begun.kind !== "three" &&
      t("helpBlock", { holes: listed(begun.block) }),
    stage >= HELP.helper && begun?.helper && helperText(begun.helper),
    stage === HELP.jump && jump && t("tryJump", { jump: jumpText(jump) }),
  );
}

/** @param {string[]} helper */
const helperText = ([from, to]) => t("helpHelper", { from, to });
