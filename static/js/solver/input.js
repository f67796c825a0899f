// Binds the Solver's input besides its buttons: the board, the keys and the two lists.

import { bindPresses } from "../board/input.js";
import { holeOf } from "../board/markup.js";
import { bindPainting } from "../board/painting.js";
import { announce } from "../ui/announcer.js";
import { button, find, findAs } from "../ui/dom.js";
import { bindKeys } from "../play/keys.js";
import { solverActions } from "./actions.js";
import { holesOfTool, makeSurprise, reshape, toggleHole } from "./editing.js";
import { stopNarrating } from "./following.js";
import { Sketch } from "./sketch.js";
import { onVoicesChanged } from "./speech.js";

/** @import { SolverState } from "./state.js" */

/** @param {SolverState} state */
export function bindInput(state) {
  bindBoard(state);
  bindKeys(() => solverActions(state), () => false);
  bindStepKeys(state);
  const [lattice, size] = ["#lattice", "#surprise-size"].map((id) => findAs(id, HTMLSelectElement));
  lattice.addEventListener("change", () => {
    const chosen = /** @type {import("../core/board.js").Lattice} */ (lattice.value);
    reshape(state, Sketch.of(state.draft, chosen));
  });
  size.addEventListener("change", () => {
    state.surpriseSize = Number(size.value);
    makeSurprise(state);
  });
  onVoicesChanged(() => state.update({}));
  addEventListener("settings", () => state.update({}));
  addEventListener("pagehide", () => {
    stopNarrating();
    state.isAutomatic = false;
  });
  addEventListener("pageshow", ({ persisted }) => persisted && state.update({}));
}

/** @param {SolverState} state */
function bindBoard(state) {
  const frame = find("#board");
  const goOn = () => solverActions(state).next?.("");
  /** @param {string} hole */
  function press(hole) {
    if (state.walkthrough) return goOn();
    // Orca does not read the new name of the cell that has the focus. The old name is never said:
    // it keeps the first place in the announcement for the new one.
    const name = () => find(`#board [data-at="${hole}"]`).ariaLabel;
    announce(`${name()}.`, "hole");
    toggleHole(state, hole);
    announce(`${name()}.`, "hole");
  }
  bindPainting(frame, {
    press,
    canPaint: () => !state.walkthrough,
    beginStroke(first) {
      const [before, isErasing] = [state.draft, holesOfTool(state).includes(first)];
      return (hole) =>
        holesOfTool(state).includes(hole) === isErasing &&
        toggleHole(state, hole, state.draft !== before);
    },
  });
  bindPresses(frame, press);
  // In a walkthrough, the wood between the holes takes a tap too.
  frame.addEventListener("click", ({ target }) => holeOf(target) || goOn());
}

/**
 * The space bar goes on, unless the player has brought the focus to another control by keys. The arrow
 * keys go on and back, unless they are moving over the board.
 * @param {SolverState} state
 */
function bindStepKeys(state) {
  addEventListener("keydown", (event) => {
    const { key, target, repeat, defaultPrevented, altKey, metaKey } = event;
    /** @param {string} selector */
    const isOn = (selector) => target instanceof Element && target.closest(selector);
    const { next, "step-back": back } = solverActions(state);
    const step = { " ": !isOn("button") && next, "ArrowRight": next, "ArrowLeft": back }[key];
    if (!step || defaultPrevented || altKey || metaKey || isOn("dialog")) return;
    event.preventDefault();
    if (!repeat) step("");
  });
  // A click by a mouse or a finger, which has a `detail`, must not keep the space bar for its button.
  find(".panel").addEventListener("click", ({ detail }) => {
    if (detail && state.walkthrough) button("next").focus({ preventScroll: true });
  });
}
