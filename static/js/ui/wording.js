// Sentences about games and positions. None claims more than is proved.

import { isExact } from "../core/outlook.js";
import { either, inWords, sentences, t } from "./words.js";

/** @import { Game } from "../core/game.js" */
/** @import { Outlook, Verdict } from "../core/outlook.js" */
/** @import { Position } from "../core/position.js" */
/** @import { Message, State } from "./state.js" */

/** What there is to say before any coach is asked. @param {Game} game @returns {Message | null} */
export function situation({ status, position, played, borrowed }) {
  if (status !== "playing" && !played) return { text: t("noJump") };
  if (status === "blocked") return { text: t("blocked", { n: position.pegs.size }), tone: "bad" };
  if (status === "won") {
    return borrowed < played ? { text: t("won"), tone: "won" } : { text: t("wonByAnother") };
  }
  const better = betterStarts(position);
  return better ? { text: sentences(t("hopeless"), better), tone: "bad" } : null;
}

/** For a one-hole start that cannot be won, those that can. @param {Position} position */
function betterStarts({ isLostStart, board }) {
  return isLostStart && t("winnableStarts", { holes: either(board.winnable_starts) });
}

/**
 * What can still be done in a game.
 * @param {Game} game @param {Outlook} outlook @param {Outlook} [atFirst] the start's, if known
 * @returns {Message}
 */
export function prospects({ goal, start, position, played }, outlook, atFirst) {
  const { best } = outlook;
  const winnable = goal.isInReach(outlook);
  if (winnable) return { text: t("canWin"), tone: "good" };
  if (winnable === null) return { text: t("unknown", { best }) };
  const exact = isExact(outlook);
  const hadAChance = played && !start.isLostStart &&
    (!atFirst || goal.isInReach(atFirst) !== false);
  if (hadAChance) {
    return { text: exact ? t("lost", { best }) : t("lostInexact", { best }), tone: "bad" };
  }
  const hopeless = exact ? t("startLost", { best }) : t("startLostInexact", { best });
  return { text: sentences(hopeless, betterStarts(position)), tone: "bad" };
}

/** A landing hole's name, with the coach's mark on it in words. @param {string} hole @param {Verdict} [verdict] */
export function judged(hole, verdict) {
  if (!verdict) return hole;
  const words = { keeps: t("keeps"), worsens: t("worsens"), unsure: t("unsure") };
  return `${hole} (${words[verdict]})`;
}

/** Of a game being watched. The words go with the arrow, and count as the counter does. @param {Game} game */
export function stepOf({ goal, start, position, jumps, played }) {
  if (played === jumps.length) return t("left", { n: position.pegs.size });
  const total = goal.jumpsFrom(start);
  return t("nextJump", { n: played + 1, total, jump: inWords(jumps[played]) });
}

/** @param {State["keeping"]} keeping */
export const keepingInWords = (keeping) =>
  ({ saved: t("saved"), unsaved: t("notSaved"), outdated: t("outdated") })[keeping];

/** A well-formed jump on this board, which gives nothing away. @param {Game} game */
export function exampleJump({ start }) {
  const [from, , to] = start.board.lines[0];
  return `${from}-${to}`;
}
