// Reports what the player does on a board with the keyboard, a mouse or a finger: pressing a hole,
// pointing at one, and dragging a peg.

import { holeOf, pegIn } from "./markup.js";

/** A press that moves less than this is a click, not a drag. */
const DRAG_THRESHOLD_PX = 7;
/** A browser may send a click after a drop. One that comes within this time is ignored. */
const CLICK_AFTER_DROP_MS = 150;

/**
 * @param {HTMLElement} frame
 * @param {(hole: string) => void} press called for a click, Enter or Space
 */
export function bindPresses(frame, press) {
  frame.addEventListener("click", ({ target }) => {
    const hole = holeOf(target);
    if (hole) press(hole);
  });
  frame.addEventListener("keydown", (event) => {
    const hole = holeOf(event.target);
    const hasNoModifier = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (!hole || !hasNoModifier || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) press(hole);
  });
}

/**
 * Lets the player drag pegs, and reports which hole they point at.
 * @param {HTMLElement} frame
 * @param {object} handlers
 * @param {(hole: string) => boolean} handlers.grab called when a drag begins. It returns whether
 *   the hole has a peg that may be dragged
 * @param {(hole: string | null) => void} handlers.aim called with the hole that is under the
 *   pointer or has the focus
 * @param {(hole: string) => void} handlers.drop called when a dragged peg is released over a hole,
 *   or a press ends on a hole where the held peg can land
 * @param {(hole: string) => boolean} handlers.canLand
 */
export function bindPointer(frame, { grab, aim, drop, canLand }) {
  /** @type {{down: PointerEvent, hole: string, peg?: HTMLElement} | null} */
  let drag = null;
  let droppedAt = -Infinity;

  /** @param {PointerEvent} event */
  const holeUnder = (event) => holeOf(document.elementFromPoint(event.clientX, event.clientY));

  frame.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    droppedAt = -Infinity;
    const hole = holeOf(event.target);
    drag = hole ? { down: event, hole } : null;
  });

  addEventListener("pointermove", (event) => {
    if (drag?.down.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - drag.down.clientX, event.clientY - drag.down.clientY];
    if (!drag.peg) {
      if (Math.hypot(x, y) < DRAG_THRESHOLD_PX) return;
      if (!grab(drag.hole)) {
        drag = null;
        return;
      }
      drag.peg = pegIn(frame.querySelector(`[data-at="${drag.hole}"]`));
    }
    drag.peg.style.translate = `${x}px ${y}px`;
    aim(holeUnder(event));
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag?.down.pointerId !== event.pointerId) return;
    const { peg, hole: pressed } = drag;
    drag = null;
    const isReleased = event.type === "pointerup";
    // A jump does not wait for the click, which comes two frames later on a slow phone.
    if (!peg && !(isReleased && canLand(pressed))) return;
    droppedAt = event.timeStamp;
    const hole = isReleased && (peg ? holeUnder(event) : pressed);
    if (hole) drop(hole);
    if (peg) peg.style.translate = "";
    aim(null);
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  ignoreClickAfter(frame, () => droppedAt);
  preventFling(frame, () => Boolean(drag?.peg));

  frame.addEventListener("pointerover", ({ target }) => aim(holeOf(target)));
  frame.addEventListener("focusin", ({ target }) => aim(holeOf(target)));
  frame.addEventListener("pointerleave", () => aim(null));
}

/**
 * Drops the click that a browser may send after a release which has been acted on already.
 * @param {HTMLElement} frame
 * @param {() => number} droppedAt the time of the last such release
 */
export function ignoreClickAfter(frame, droppedAt) {
  /** @param {Event} event */
  const followsDrop = (event) =>
    event.isTrusted && event.timeStamp - droppedAt() < CLICK_AFTER_DROP_MS;
  frame.addEventListener("click", (event) => {
    if (followsDrop(event)) event.stopImmediatePropagation();
  }, { capture: true });
  // Cancelling the touch spares the browser the work of turning it into mouse events.
  frame.addEventListener("touchend", (event) => {
    if (followsDrop(event) && event.cancelable) event.preventDefault();
  });
}

/**
 * Chrome takes a quick drag for a fling even where nothing can scroll, and then uses up the next tap on
 * stopping it. Cancelling the drag's touches prevents that.
 * @param {HTMLElement} frame
 * @param {() => boolean} isDragging
 */
export function preventFling(frame, isDragging) {
  frame.addEventListener("touchmove", (event) => {
    if (isDragging() && event.cancelable) event.preventDefault();
  });
}
