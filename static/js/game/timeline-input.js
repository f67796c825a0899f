// Lets the player move through their game with the timeline's slider.

import { findAs } from "../ui/dom.js";
import { updateCommentary } from "./commentary.js";
import { seek } from "./game-actions.js";

/** @param {import("./state.js").GameState} state */
export function bindTimeline(state) {
  /**
   * The coach is asked nothing while the timeline is being dragged.
   * @param {boolean} dragging
   */
  function setDragging(dragging) {
    if (dragging === state.dragging) return;
    state.update({ dragging });
    updateCommentary(state, { isBrowsing: true });
  }

  const slider = findAs("#seek", HTMLInputElement);
  slider.addEventListener("input", () => seek(state, slider.valueAsNumber));
  slider.addEventListener("pointerdown", () => setDragging(true));
  // A browser sends pointercancel as soon as a finger moves, so a touch drag ends with its touch
  // events.
  for (const type of ["pointerup", "touchend", "touchcancel"]) {
    addEventListener(type, () => setDragging(false));
  }
}
