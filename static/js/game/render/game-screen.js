// Draws the whole of the game's page from the state. Nothing else writes to that screen.

import { gameOnShow } from "../../play/scene.js";
import { drawCommon } from "../../play/draw.js";
import { drawMistakes } from "./mistakes.js";
import { drawPanel, isNewToSlants, messageOf } from "../screens.js";
import { drawResult } from "./result.js";
import { drawScore } from "./score.js";
import { drawTimeline } from "./timeline.js";

/** @param {import("../state.js").State} state */
export function render(state) {
  // Only its lines tell a board with diagonal jumps from one without.
  const hasDiagonals = gameOnShow(state).start.board.lattice === "diagonal";
  drawCommon(state, messageOf(state), { guides: hasDiagonals || isNewToSlants(state) });
  drawScore(state);
  drawPanel(state);
  drawMistakes(state);
  drawResult(state);
  drawTimeline(state);
}
