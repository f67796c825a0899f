// Draws a state, all of it. Nothing else writes to the game's screen.

import { BoardView } from "../../board/view.js";
import { find } from "../dom.js";
import { drawPanel } from "./panel.js";
import { sceneOf } from "./scene.js";
import { drawTimeline } from "./timeline.js";

const view = new BoardView(find("#board"), { hooked: true });

/** @param {import("../state.js").State} state */
export function render(state) {
  view.show(sceneOf(state));
  drawPanel(state);
  drawTimeline(state);
  find("#game").dataset.status = state.game.status;
}
