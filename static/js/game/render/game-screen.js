// Draws the whole of the game's page from its state. Nothing else writes to that screen.

import { today } from "../../core/dates.js";
import { setAttribute } from "../../board/markup.js";
import { button, find, findAs, setText, setVisible } from "../../ui/dom.js";
import { drawMessage } from "../../ui/message.js";
import { drawSaveStatus, gameSavedText } from "../../ui/save-status.js";
import { drawWeek } from "../../ui/week.js";
import { drawPlay } from "../../play/draw.js";
import { goalText } from "../../library/aim.js";
import { viewOf } from "../screens.js";
import { drawHeadline, drawTime } from "./headline.js";
import { drawMoveList } from "./move-list.js";
import { drawTimeline } from "./timeline.js";

/** @import { GameState } from "../state.js" */
/**
 * How far the player has got: through the week, or through a chapter.
 * @typedef {{text: string, share?: number, days?: import("../../ui/week.js").Week}} Progress
 */

const CLOCK_TICK_MS = 250;

/** @param {GameState} state */
export function drawGame(state) {
  const [view, { saveStatus }] = [viewOf(state), state];
  drawPlay(state.play, view, state.settings);
  drawHeadline(state, view.headline);
  drawMessage(view.message);
  drawProgress(view.progress);
  drawTimeline(view.timeline);
  drawMoveList(view.list ?? [], state.isListAsked);
  setText(find("#goal"), goalText(state.game.goal));
  find(".stage").classList.toggle("celebrating", state.news.celebration === "big");
  setAttribute(button("coach"), "aria-checked", String(state.coached));
  setVisible(find("#paces"), state.watching !== null);
  setVisible(find("#keyboard-menu"), !view.isLocked && !state.game.hasEnded);
  drawSaveStatus(saveStatus, gameSavedText(saveStatus));
  setVisible(find("#make-room"), saveStatus === "unsaved" || saveStatus === "incomplete");
}

/**
 * Keeps the timer going, without drawing all the rest again.
 * @param {GameState} state
 */
export function runClock(state) {
  setInterval(() => state.settings.timer && drawTime(state), CLOCK_TICK_MS);
}

/** @param {Progress} [progress] */
function drawProgress(progress) {
  setVisible(find("#so-far"), Boolean(progress));
  if (!progress) return;
  const { text, share, days = [] } = progress;
  setText(find("#so-far p"), text);
  const bar = findAs("#so-far progress", HTMLProgressElement);
  setVisible(bar, share !== undefined);
  bar.value = share ?? 0;
  drawWeek(find("#week"), days, today());
}
