// Sentences about positions and puzzles. None claims more than is proved.

import { boards, either, language, t } from "./dom.js";

/** @import { Outlook } from "../core/notebook.js" */
/** @import { Position } from "../core/position.js" */
/** @import { Tone } from "./voice.js" */

/** What there is to say before any coach is asked. @param {Position} position @returns {[string, Tone]} */
export function situation(position) {
  if (position.status === "won") return [t("won"), "won"];
  if (position.status === "blocked") return [t("blocked", { n: position.pegs.size }), "bad"];
  const better = betterStarts(position);
  return better ? [`${t("hopeless")} ${better}`, "bad"] : ["", "plain"];
}

/** For a one-hole start that cannot be won, those that can. @param {Position} position */
function betterStarts({ isLostStart, board }) {
  return isLostStart ? t("winnableStarts", { holes: either(board.winnable_starts) }) : "";
}

/**
 * @param {Outlook} outlook
 * @param {Position | null} hopelessFrom the position, if there never was a win to lose
 * @returns {[string, Tone]}
 */
export function verdict({ best, at_least }, hopelessFrom) {
  if (best === 1) return [t("canWin"), "good"];
  if (at_least === 1) return [t("unknown", { best }), "plain"];
  const key = (hopelessFrom ? "startLost" : "lost") + (best === at_least ? "" : "Inexact");
  return [`${t(key, { best })} ${hopelessFrom ? betterStarts(hopelessFrom) : ""}`.trim(), "bad"];
}

/** @param {string} puzzle an id such as "figure:cross"; docs/formats.md lists them */
export function puzzleName(puzzle) {
  const [kind, which, hole] = puzzle.split(":");
  if (kind === "figure") return t(`figure.${which}`);
  if (kind === "daily") {
    const day = new Date(`${which}T12:00`);
    const date = day.toLocaleDateString(language, { day: "numeric", month: "short" });
    return t(kind, { date: date.replace(" ", "\u00a0") });
  }
  if (kind === "start") {
    const board = t(`board.${which}`);
    return boards.get(which)?.start.includes(hole) ? t(kind, { board, hole }) : board;
  }
  if (kind === "classic" || kind === "custom") return t(kind);
  return t("shared", { board: t(`board.${which?.split(".")[1]}`) });
}
