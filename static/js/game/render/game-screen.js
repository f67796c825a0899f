// Draws the whole of the game's page from its state. Nothing else writes to that screen.

import { setAttribute } from "../../board/markup.js";
import { button, find, setText, setVisible } from "../../ui/dom.js";
import { drawMessage } from "../../ui/message.js";
import { drawSaveStatus, gameSavedText } from "../../ui/save-status.js";
import { drawSettings } from "../../ui/settings-dialog.js";
import { drawPlay } from "../../play/draw.js";
import { viewOf } from "../screens.js";
import { goalText } from "../status-messages.js";
import { drawMistakes } from "./mistakes.js";
import { drawPuzzleLine } from "./puzzle-line.js";
import { drawScore } from "./score.js";
import { drawTimeline } from "./timeline.js";

/** @import { GameState } from "../state.js" */

/** @param {GameState} state */
export function drawGame(state) {
  const view = viewOf(state);
  const { puzzle, goal } = view.game ?? state.game;
  drawPlay(state.play, view, state.settings);
  drawMessage(view.message, state.saveStatus === "saved");
  drawPuzzleLine(state, puzzle);
  drawScore(view.score);
  setText(find("#goal"), goalText(goal));
  find(".stage").classList.toggle("celebrating", state.news.celebration === "big");
  drawControls(state);
  drawMistakes(state);
  drawTimeline(state);
  drawSaving(state);
  drawSettings(state.settings);
}

/** @param {GameState} state */
function drawControls(state) {
  const { watching, coached } = state;
  setVisible(find("#playing"), !watching);
  // These controls are not on the page until a game has been watched.
  const playback = document.getElementById("playback");
  if (playback) setVisible(playback, watching !== null);
  watching?.draw(state);
  setAttribute(button("coach"), "aria-checked", String(coached));
}

/** @param {GameState} state */
function drawSaving({ saveStatus }) {
  drawSaveStatus(saveStatus, gameSavedText(saveStatus));
  setVisible(find("#make-room"), saveStatus === "unsaved" || saveStatus === "incomplete");
  // Leaving the page would lose a game that is not saved, so links then open in a new tab.
  for (const link of document.querySelectorAll("a.leaves-page")) {
    setAttribute(link, "target", saveStatus === "saved" ? "_self" : "_blank");
  }
}
