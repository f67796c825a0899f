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
  bindGesture(frame, (pressed, down) => {
    const peg = pegIn(frame.querySelector(`[data-at="${pressed}"]`));
    /** @type {"press" | "drag" | "refused"} */
    let phase = "press";
    return {
      move(event) {
        const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
        if (phase === "press" && Math.hypot(x, y) >= DRAG_THRESHOLD_PX) {
          phase = grab(pressed) ? "drag" : "refused";
        }
        if (phase !== "drag") return false;
        peg.style.translate = `${x}px ${y}px`;
        aim(holeUnder(event));
        return true;
      },
      end(event, isReleased) {
        // A jump does not wait for the click, which comes two frames later on a slow phone.
        const isLanding = phase === "press" && isReleased && canLand(pressed);
        if (phase !== "drag" && !isLanding) return false;
        const hole = isLanding ? pressed : isReleased && holeUnder(event);
        if (hole) drop(hole);
        peg.style.translate = "";
        aim(null);
        return true;
      },
    };
  });
  frame.addEventListener("pointerover", ({ target }) => aim(holeOf(target)));
  frame.addEventListener("focusin", ({ target }) => aim(holeOf(target)));
  frame.addEventListener("pointerleave", () => aim(null));
}

/** @param {PointerEvent} event */
const holeUnder = (event) => holeOf(document.elementFromPoint(event.clientX, event.clientY));

/**
 * What becomes of one press on a hole. Each function returns whether it has acted.
 * @typedef {object} Gesture
 * @property {(event: PointerEvent) => boolean} move
 * @property {(event: PointerEvent, isReleased: boolean) => boolean} end the pointer was released, or
 *   else the browser has cancelled it
 */

/**
 * Follows a finger or the mouse from a press on a hole to its release.
 * @param {HTMLElement} frame
 * @param {(hole: string, down: PointerEvent) => Gesture | null} begin
 */
export function bindGesture(frame, begin) {
  /** @type {Gesture | null} */
  let gesture = null;
  let [pointerId, isDragging, endedAt] = [0, false, -Infinity];

  frame.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    const hole = holeOf(event.target);
    gesture = hole ? begin(hole, event) : null;
    [pointerId, isDragging, endedAt] = [event.pointerId, false, -Infinity];
  });
  addEventListener("pointermove", (event) => {
    if (gesture && event.pointerId === pointerId) isDragging = gesture.move(event);
  });
  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== pointerId) return;
    if (gesture?.end(event, event.type === "pointerup")) endedAt = event.timeStamp;
    [gesture, isDragging] = [null, false];
  }
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);

  // Chrome takes a quick drag for a fling even where nothing can scroll, and then uses up the next
  // tap on stopping it. Cancelling the drag's touches prevents that.
  frame.addEventListener("touchmove", (event) => {
    if (isDragging && event.cancelable) event.preventDefault();
  });

  /** @param {Event} event */
  const followsDrop = (event) => event.isTrusted && event.timeStamp - endedAt < CLICK_AFTER_DROP_MS;
  frame.addEventListener("click", (event) => {
    if (followsDrop(event)) event.stopImmediatePropagation();
  }, { capture: true });
  // Cancelling the touch spares the browser the work of turning it into mouse events.
  frame.addEventListener("touchend", (event) => {
    if (followsDrop(event) && event.cancelable) event.preventDefault();
  });
}
