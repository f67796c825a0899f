// Draws a game on a board in one of its views: the board, the buttons and the field for typing.

import { setAttribute } from "../board/markup.js";
import { BoardView } from "../board/view.js";
import { drawButtons } from "../ui/buttons.js";
import { find, setVisible } from "../ui/dom.js";
import { sceneOf } from "./scene.js";
import { exampleJump } from "./texts.js";

const boardView = new BoardView(find("#board"), { hasTestHooks: true });

/**
 * @param {import("./play.js").Play} play
 * @param {import("./view.js").View} view
 * @param {import("./scene.js").BoardSettings} settings
 */
export function drawPlay(play, view, settings) {
  const { game } = play;
  boardView.show(sceneOf(play, view, settings));
  drawButtons(view.buttons);
  setVisible(find("#typing"), play.isTyping && !view.isLocked);
  if (play.isTyping) setAttribute(find("#typed"), "placeholder", exampleJump(game));
  const status = game.status === "won" && !game.isWon ? "blocked" : game.status;
  setAttribute(find("#game"), "data-status", view.status ?? status);
}
