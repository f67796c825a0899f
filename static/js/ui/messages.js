// Builds the messages about games and positions. None of them claims more than has been proved.

import { colourOf } from "../board/marks.js";
import { isExact } from "../core/outlook.js";
import { wasAnsweredOffline } from "../client/ask.js";
import { perfectScore } from "../client/coach-client.js";
import { either, sentences, t } from "./i18n.js";

/** @import { Game } from "../core/game.js" */
/** @import { Goal } from "../core/goal.js" */
/** @import { Outlook, Verdict } from "../core/outlook.js" */
/** @import { Position } from "../core/position.js" */
/** @import { Message, State } from "./state.js" */

/**
 * The message that follows from the game alone, without the coach: that it is won, blocked or
 * hopeless from the start. It is null for an ordinary game in progress.
 * @param {Game} game
 * @returns {Message | null}
 */
export function statusMessage(game) {
  const { status, goal, position, played, sharedJumpCount } = game;
  if (!played && goal.exactly && position.pegs.size <= goal.pegs) {
    return { text: t("tooFewForGoal") };
  }
  if (!played && status !== "playing") return { text: t("noJump") };
  if (status === "won") {
    return sharedJumpCount < played
      ? { text: wonText(game), tone: "won" }
      : { text: t("wonByAnother") };
  }
  const n = position.pegs.size;
  if (n <= goal.pegs) {
    const ends = { at: [...position.pegs][0], hole: goal.holes[0] };
    return { text: goal.pegs === 1 ? t("wrongHole", ends) : t("missed") };
  }
  if (status === "blocked") {
    if (n !== perfectScore(game)) return { text: t("blocked", { n }) };
    return { text: sentences(t("wellPlayed"), perfectText(game)), tone: "won" };
  }
  const better = !goal.exactly && betterStarts(position);
  return better ? { text: sentences(t("hopeless"), perfectText(game), better) } : null;
}

/** @param {Game} game */
function wonText({ goal, start, position: { board, pegs } }) {
  if (goal.exactly) return t("wonGoal", { n: goal.pegs, hole: goal.holes[0] });
  const isInCentre = board.points[[...pegs][0]].every((coordinate) => coordinate === 0);
  return start.isFullBoard && isInCentre ? t("wonInCentre") : t("won");
}

/**
 * If a game's start cannot be won, the sentence that says what the best possible result is.
 * @param {Game} game
 */
export function perfectText(game) {
  const n = perfectScore(game);
  return n !== undefined && (n === 2 ? t("twoIsPerfect") : t("isPerfect", { n }));
}

/**
 * If a position is a one-hole start that cannot be won, a sentence that names those that can.
 * @param {Position} position
 */
function betterStarts({ isLostStart, board }) {
  return isLostStart && t("winnableStarts", { holes: either(board.winnable_starts) });
}

/**
 * The message that says what can still be reached in a game.
 * @param {Game} game
 * @param {Outlook} outlook
 * @param {Outlook} [startOutlook] the start's outlook, if it is known
 * @returns {Message}
 */
export function outlookMessage({ goal, start, position, played }, outlook, startOutlook) {
  const { best } = outlook;
  const winnable = goal.isInReach(outlook);
  if (winnable) return { text: t("canWin"), tone: "good" };
  if (winnable === null) {
    return {
      text: sentences(goal.exactly ? t("goalUnknown") : t("unknown", { n: best }), whyUnsure()),
    };
  }
  const exact = isExact(outlook);
  const wasWinnable = played && (goal.exactly || !start.isLostStart) &&
    (!startOutlook || goal.isInReach(startOutlook) !== false);
  if (goal.exactly) return { text: wasWinnable ? t("goalLost") : t("goalImpossible"), tone: "bad" };
  if (wasWinnable) {
    return { text: exact ? t("lost", { n: best }) : t("lostInexact", { n: best }), tone: "bad" };
  }
  const hopeless = exact ? t("startLost", { n: best }) : t("startLostInexact", { n: best });
  return { text: sentences(hopeless, betterStarts(position)), tone: "bad" };
}

export const whyUnsure = () => wasAnsweredOffline() && t("needsServer");

/**
 * Describes an exact goal. The text is empty for one peg anywhere.
 * @param {Goal} goal
 */
export const goalText = ({ exactly, pegs, holes }) =>
  exactly ? t("goal", { n: pegs, holes: holes.join(", ") }) : "";

/**
 * Adds a hole's marks to its description, for screen readers.
 * @param {import("../board/marks.js").Marks} marks
 * @param {string} hole
 * @param {string} description
 */
export function withMarks(marks, hole, description) {
  const colours = [t("yellow"), t("blue"), t("red")];
  const notes = [
    marks.target?.includes(hole) && t("inGoal"),
    marks.block?.includes(hole) && t("inBlock"),
    marks.helper?.includes(hole) && t("ofHelper"),
    marks.colours && colours[colourOf(marks.colours, hole)],
  ];
  return [description, ...notes].filter(Boolean).join(", ");
}

/**
 * A landing hole's name, followed by the coach's verdict on it if there is one.
 * @param {string} hole
 * @param {Verdict} [verdict]
 */
export function withVerdict(hole, verdict) {
  if (!verdict) return hole;
  const texts = { keeps: t("keeps"), worsens: t("worsens"), unsure: t("unsure") };
  return `${hole} (${texts[verdict]})`;
}

/** @param {State["saveStatus"]} saveStatus */
export const saveStatusText = (saveStatus) =>
  ({ saved: t("saved"), unsaved: t("notSaved"), outdated: t("outdated") })[saveStatus];

/**
 * A jump to show how one is typed. It is the first legal jump if there is any, so it is not a hint.
 * @param {Game} game
 */
export function exampleJump({ legal, start }) {
  const [from, , to] = start.board.lines[0] ?? ["a1", "b1", "c1"];
  return legal[0] ?? `${from}-${to}`;
}
