// Pointing at the board, and dragging pegs over it, by mouse or by finger.

import { holeOf } from "./grid.js";
import { find } from "../ui/dom.js";

/** A press that moves less than this is a click. */
const SLACK_PX = 7;
/** A click so soon after a drag is only its echo. */
const ECHO_MS = 150;

/**
 * @param {import("./grid.js").Grid} grid
 * @param {import("../ui/hand.js").Hand} hand
 * @param {import("./view.js").BoardView} view
 */
export function followPointer(grid, hand, view) {
  const { frame } = grid;
  /** @type {{id: number, hole: string, x: number, y: number, peg?: HTMLElement} | null} */
  let drag = null;
  let droppedAt = -Infinity;

  /** @param {PointerEvent} event */
  const holeUnder = (event) => holeOf(document.elementFromPoint(event.clientX, event.clientY));

  frame.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    droppedAt = -Infinity;
    const hole = holeOf(event.target);
    drag = hole ? { id: event.pointerId, hole, x: event.clientX, y: event.clientY } : null;
  });

  addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.peg) {
      if (Math.hypot(x, y) < SLACK_PX) return;
      if (!hand.canLift(drag.hole)) {
        // An empty hole waits for the click; a peg that cannot move says so now.
        if (grid.cell(drag.hole).matches(".full")) hand.press(drag.hole);
        drag = null;
        return;
      }
      hand.lift(drag.hole);
      drag.peg = find(".peg", grid.cell(drag.hole));
    }
    drag.peg.style.translate = `${x}px ${y}px`;
    view.preview(holeUnder(event));
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag?.id !== event.pointerId) return;
    const { peg } = drag;
    drag = null;
    if (!peg) return;
    droppedAt = event.timeStamp;
    const hole = event.type === "pointerup" && holeUnder(event);
    if (hole) hand.drop(hole);
    peg.style.translate = "";
    view.preview(null);
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  frame.addEventListener("click", (event) => {
    if (event.timeStamp - droppedAt < ECHO_MS) event.stopImmediatePropagation();
  }, { capture: true });

  frame.addEventListener("pointerover", ({ target }) => view.preview(holeOf(target)));
  frame.addEventListener("focusin", ({ target }) => view.preview(holeOf(target)));
  frame.addEventListener("pointerleave", () => view.preview(null));
}
