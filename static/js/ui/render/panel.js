// Draws the panel beside the board, with its counters and buttons, and chooses its message.

import { CLASSIC } from "../../core/puzzle.js";
import { button, find, setEnabled, setText, setVisible } from "../dom.js";
import { packageText } from "../package-names.js";
import { headingOf } from "../puzzle-titles.js";
import { goalText, playbackText, statusMessage } from "../messages.js";
import { sentences, t } from "../i18n.js";
import { drawPlayback } from "../../features/solution/playback-panel.js";
import { gameOnShow } from "./board-scene.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Message, State } from "../state.js" */

/** @param {State} state */
export function drawPanel(state) {
  const { mode, saveStatus } = state;
  const { puzzle } = gameOnShow(state);
  setText(find("#puzzle-name"), headingOf(puzzle));
  setVisible(button("today"), (puzzle.origin.date ?? state.today) < state.today);
  button("shortest").hidden = !state.library?.listingOf(puzzle);
  setText(find("#goal"), goalText(puzzle.goal));
  drawCounters(gameOnShow(state));

  setVisible(find("#playing"), mode.name === "playing");
  setVisible(find("#playback"), mode.name === "watching");
  if (mode.name === "watching") drawPlayback(mode, state);
  else drawPlaying(state);
  setVisible(find("#make-room"), saveStatus === "unsaved");

  // Leaving the page would lose a game that is not saved, so links then open in a new tab.
  for (const link of document.querySelectorAll("a.leaves-page")) {
    link.setAttribute("target", saveStatus === "saved" ? "_self" : "_blank");
  }
}

/** @param {Game} game */
function drawCounters({ start, goal, position, played, moves }) {
  setText(find("#pegs"), position.pegs.size);
  setText(find("#pegs-label"), t("pegsLeft", { n: position.pegs.size }));
  setText(find("#jumps"), played);
  const [n, total] = [played, goal.jumpsFrom(start)];
  setText(find("#jumps-label"), n <= total ? t("ofJumps", { n, total }) : t("jumps", { n }));
  setText(find("#moves"), moves.length);
  setText(find("#moves-label"), t("moves", { n: moves.length }));
}

/**
 * @param {State} state
 * @returns {Message}
 */
export function messageOf({ mode, game, briefMessage, answerMessage, coachMessage, plan }) {
  if (mode.name === "watching") {
    return briefMessage ?? { text: sentences(mode.title, playbackText(mode)), tone: "good" };
  }
  const currentPackage = packageText(plan?.packageAt(game.position), game.start.board);
  const commentary = coachMessage &&
    { ...coachMessage, text: sentences(currentPackage, coachMessage.text) };
  return briefMessage ?? answerMessage ?? commentary ?? statusMessage(game) ??
    { text: currentPackage || instructionText(game) };
}

/** @param {Game} game */
function instructionText({ puzzle, goal }) {
  if (goal.exactly) return t("aimGoal", { n: goal.pegs, hole: goal.holes[0] });
  return puzzle.id === CLASSIC ? t("aimCentre") : t("aim");
}

/** @param {State} state */
function drawPlaying(state) {
  const { game } = state;
  setEnabled("undo", game.canUndo);
  setEnabled("redo", game.canRedo);
  setEnabled("hint", !game.isOver);
  setVisible(button("bring-back"), game.canBringBack);
  button("coach").ariaChecked = String(state.coached);
  setVisible(find("#invitation"), state.invited && !game.jumps.length);
  drawStartLinks(game);
}

/**
 * The links that are offered before the first jump. For a newcomer they stand above Restart, where a
 * small screen still shows them. When Restart brings them back they go below it, so as not to move it.
 * @param {Game} game
 */
function drawStartLinks({ played, jumps, replaced }) {
  const links = find("#start-links");
  const next = find(jumps.length || replaced ? "#timeline" : ".extras");
  if (links.nextElementSibling !== next) next.before(links);
  setVisible(links, !played);
}
