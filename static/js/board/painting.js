// Lets the player paint holes by dragging a finger or a mouse across them.

import { bindGesture } from "./input.js";

/**
 * A drag paints a hole only if it comes this near to its middle, as a share of its width. So a slanted
 * drag leaves out the holes whose corners it cuts.
 */
const REACH = 0.5;
/** A press becomes a drag once it is this near to the middle of a second hole. A shaky tap never is. */
const FIRST_REACH = 0.4;
/** A quick drag is reported in long stretches, which are followed in steps of this length. */
const STEP_PX = 6;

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
  bindGesture(frame, (first, down) => {
    if (!canPaint()) return null;
    let last = down;
    /** @type {((hole: string) => unknown) | undefined} */
    let paint;
    return {
      move(event) {
        for (const hole of holesBetween(last, event, paint ? REACH : FIRST_REACH)) {
          if (hole === first) continue;
          if (!paint) {
            paint = beginStroke(first);
            paint(first);
          }
          paint(hole);
        }
        last = event;
        return true;
      },
      end(_, isReleased) {
        if (!paint && isReleased) press(first);
        return true;
      },
    };
  });
}

/**
 * The holes that a straight line between two points passes through, in order.
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 * @param {number} reach
 */
function holesBetween(from, to, reach) {
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const steps = Math.ceil(Math.hypot(across, down) / STEP_PX);
  /** @type {Set<string>} */
  const holes = new Set();
  for (let n = 1; n <= steps; n++) {
    const [x, y] = [from.clientX + across * n / steps, from.clientY + down * n / steps];
    const cell = document.elementFromPoint(x, y)?.closest(".hole");
    if (!(cell instanceof HTMLElement)) continue;
    const { left, top, width } = cell.getBoundingClientRect();
    const distance = Math.hypot(x - left - width / 2, y - top - width / 2);
    if (distance <= reach * width) holes.add(cell.dataset.at ?? "");
  }
  return holes;
}
