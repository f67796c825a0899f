// Lets the player paint holes by dragging a finger or a mouse across them.

import { ignoreClickAfter, preventFling } from "./input.js";
import { holeOf } from "./markup.js";

/**
 * A drag paints a hole only if it comes this near to its middle, as a share of its width. So a slanted
 * drag leaves out the holes whose corners it cuts.
 */
const REACH = 0.5;
/** A press becomes a drag once it is this near to the middle of a second hole. A shaky tap never is. */
const FIRST_REACH = 0.4;
/** A quick drag is reported in long stretches, which are followed in steps of this length. */
const STEP_PX = 6;

/** @typedef {{clientX: number, clientY: number}} Point */

/**
 * This must be bound before the frame's other listeners for clicks.
 * @param {HTMLElement} frame
 * @param {object} handlers
 * @param {() => boolean} handlers.canPaint
 * @param {(hole: string) => void} handlers.press called for a press that reaches no other hole. A
 *   browser would send no click for one that is long or shaky
 * @param {(first: string) => (hole: string) => unknown} handlers.beginStroke called when a drag reaches
 *   its second hole. It returns the function that paints each hole, the first one included
 */
export function bindPainting(frame, { canPaint, press, beginStroke }) {
  /** @type {{first: string, last: PointerEvent, paint?: (hole: string) => unknown} | null} */
  let stroke = null;
  let endedAt = -Infinity;

  frame.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    endedAt = -Infinity;
    const first = canPaint() && holeOf(event.target);
    stroke = first ? { first, last: event } : null;
  });

  addEventListener("pointermove", (event) => {
    if (stroke?.last.pointerId !== event.pointerId) return;
    for (const hole of holesBetween(stroke.last, event, stroke.paint ? REACH : FIRST_REACH)) {
      if (hole === stroke.first) continue;
      if (!stroke.paint) {
        stroke.paint = beginStroke(stroke.first);
        stroke.paint(stroke.first);
      }
      stroke.paint(hole);
    }
    stroke.last = event;
  });

  /** @param {PointerEvent} event */
  function end(event) {
    if (stroke?.last.pointerId !== event.pointerId) return;
    const { first, paint } = stroke;
    [stroke, endedAt] = [null, event.timeStamp];
    if (!paint && event.type === "pointerup") press(first);
  }
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
  ignoreClickAfter(frame, () => endedAt);
  preventFling(frame, () => stroke !== null);
}

/**
 * The holes that a straight line between two points passes through, in order.
 * @param {Point} from
 * @param {Point} to
 * @param {number} reach
 */
function holesBetween(from, to, reach) {
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const steps = Math.ceil(Math.hypot(across, down) / STEP_PX);
  const holes = Array.from(
    { length: steps },
    (_, n) =>
      holeAround(
        from.clientX + across * (n + 1) / steps,
        from.clientY + down * (n + 1) / steps,
        reach,
      ),
  );
  return new Set(holes.filter((hole) => hole !== null));
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} reach
 */
function holeAround(x, y, reach) {
  const cell = document.elementFromPoint(x, y)?.closest(".hole");
  if (!cell) return null;
  const { left, top, width } = cell.getBoundingClientRect();
  return Math.hypot(x - left - width / 2, y - top - width / 2) <= reach * width
    ? holeOf(cell)
    : null;
}
