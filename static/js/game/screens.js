// Draws the panel's buttons, and chooses its message.

import { CLASSIC } from "../core/puzzle.js";
import { aimText, hopelessText } from "./aim.js";
import { button, find, setEnabled, setText, setVisible } from "../ui/dom.js";
import { packageText } from "../ui/package-names.js";
import { goalText, statusMessage } from "./status-messages.js";
import { resultMessage, targetText } from "./result-messages.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { gameOnShow } from "../play/scene.js";
import { parOnShow } from "./render/score.js";

/** @import { Message, State } from "./state.js" */

/** @param {State} state */
export function drawPanel(state) {
  const { mode, saveStatus } = state;
  setText(find("#goal"), goalText(gameOnShow(state).goal));
  setVisible(find("#playing"), mode.name === "playing");
  // These controls are not on the page until a game has been watched.
  const playback = document.getElementById("playback");
  if (playback) setVisible(playback, mode.name === "watching");
  if (mode.name === "watching") mode.draw(state);
  else drawPlaying(state);
  setVisible(find("#make-room"), saveStatus === "unsaved" || saveStatus === "incomplete");

  // Leaving the page would lose a game that is not saved, so links then open in a new tab.
  for (const link of document.querySelectorAll("a.leaves-page")) {
    link.setAttribute("target", saveStatus === "saved" ? "_self" : "_blank");
  }
}

/**
 * @param {State} state
 * @returns {Message}
 */
export function messageOf(state) {
  const { mode, game, briefMessage, answerMessage, coachMessage, plan, slip, reason } = state;
  if (mode.name === "watching") return briefMessage ?? { text: mode.text, tone: "good" };
  const lead = slip?.text ?? packageText(plan?.packageAt(game.position), game.position);
  const commentary = (coachMessage || slip) &&
    { ...coachMessage, text: sentences(lead, coachMessage?.text), link: slip?.link };
  return briefMessage ?? answerMessage ?? resultMessage(state) ??
    reason?.messageAt?.(game.position) ?? commentary ?? statusMessage(game) ??
    (lead ? { text: lead } : instruction(state));
}

/**
 * Whether to draw the lines that pegs jump along. That lasts until the first win on a triangle.
 * @param {State} state
 */
export const isNewToSlants = (state) =>
  !state.settings.told.includes("slants") && gameOnShow(state).start.board.lattice === "triangular";

/**
 * @param {State} state
 * @returns {Message}
 */
function instruction(state) {
  const { game, invited } = state;
  const { goal, target, ending, played, puzzle } = game;
  // Only at its first position is the target known to be within reach.
  if (target && played === ending?.from) return { text: targetText(game, target), tone: "good" };
  if (target && !goal.exactly) {
    return { text: tn("Try to leave just {n} peg.", "Try to leave just {n} pegs.", { n: target }) };
  }
  const [aim, hopeless] = [aimText(game), hopelessText(game)];
  if (hopeless) return { text: hopeless };

  const par = parOnShow(state);
  if (par) {
    return {
      text: sentences(
        aim,
        tn("Par is {n} move.", "Par is {n} moves.", { n: par }),
        t("One peg’s jumps in a row are one move."),
      ),
    };
  }
  if (isNewToSlants(state)) {
    return {
      text: sentences(t("Here, pegs jump along the lines: sideways, and on a slant."), aim),
    };
  }
  if (game.start.board.lattice === "diagonal") {
    return { text: sentences(t("On this board, pegs may also jump diagonally."), aim) };
  }
  if (goal.exactly && aim) return { text: aim };
  if (aim !== t("Leave just one peg.")) {
    return { text: sentences(t("Jump a peg over another into an empty hole."), aim) };
  }
  if (invited && !state.hasJumped && !game.jumps.length) {
    return {
      text: t("Jump a peg over another into an empty hole. Leave just one."),
      link: { text: t("New here? Learn to win"), path: "learn" },
    };
  }
  return {
    text: puzzle.id === CLASSIC
      ? t("Jump a peg over another into an empty hole. Leave just one, ideally in the centre.")
      : t("Jump a peg over another into an empty hole. Leave just one."),
  };
}

/** @param {State} state */
function drawPlaying({ game, coached, isBrowsing }) {
  setEnabled("undo", game.canUndo);
  setEnabled("redo", game.canRedo);
  setEnabled("hint", !game.isOver);
  const hasRedo = !game.hasEnded || game.canRedo;
  setVisible(button("redo"), hasRedo);
  setVisible(find("#no-more-redo"), !hasRedo && isBrowsing);
  setVisible(button("hint"), !game.hasEnded);
  // Restarting a game that had ended is seldom a slip, so that is left to Undo while it can.
  const isOffered = game.canBringBack && !(game.canUndo && game.bringBack().hasEnded);
  setVisible(button("bring-back"), isOffered);
  button("coach").ariaChecked = String(coached);
}
