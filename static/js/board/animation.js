// Animates a jump. The board already shows the new position, so nothing waits for the animation.

import { lineOf } from "../core/position.js";
import { pegIn } from "./markup.js";

/** @import { Position } from "../core/position.js" */

const JUMP_MS = 180;
/** A jump that puts a peg back for a second chance is slower, because it is there to be watched. */
const RETURN_MS = 450;

/** The width of a hole, in percent of a peg's. board.css makes a peg 76% as wide as its hole. */
const HOLE_WIDTH = 100 / 0.76;
/** How high a peg rises in the middle of its jump, as a share of a hole's height. */
const ARC_HEIGHT = 0.3;
/** How much larger the peg looks at the top of its arc. */
const ARC_SCALE = 1.3;
/** Lifts the jumping peg above the other pegs. */
const ARC_Z_INDEX = 5;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The animations of the latest jump. Asking the pegs for them would recalculate their styles.
 * @type {Animation[]}
 */
const moving = [];

/**
 * Cancels any jump that is still moving. Then, if the two positions are one jump apart, animates
 * that jump, or plays it backwards if it was undone.
 * @param {import("./markup.js").Cells} cells
 * @param {Position} before
 * @param {Position} after
 */
export function animateChange(cells, before, after) {
  for (const animation of moving.splice(0)) animation.cancel();
  const undone = after.jumpTo(before);
  const line = lineOf(after.board, undone ?? before.jumpTo(after) ?? "");
  if (!line || reducedMotion.matches) return;
  const [from, over, to] = (undone ? line.toReversed() : line)
    .map((hole) => /** @type {HTMLElement} */ (cells.get(hole)));
  const timing = { duration: over.classList.contains("returned") ? RETURN_MS : JUMP_MS };

  const leaving = [{ opacity: 1, scale: 1 }, { opacity: 1, scale: 1 }, { opacity: 0, scale: 0.4 }];
  moving.push(pegIn(over).animate(undone ? leaving.toReversed() : leaving, timing));

  // The player has already moved a dragged peg to its hole, so it needs no arc.
  if (pegIn(from).style.translate) return;
  // The distance is in percent of a peg, because measuring the holes would lay the page out early.
  const [start, end] = [from, to].map((cell) => after.board.points[cell.dataset.at ?? ""]);
  const [x, y] = [0, 1].map((axis) => (start[axis] - end[axis]) * HOLE_WIDTH);
  const top = `${x / 2}% ${y / 2 - HOLE_WIDTH * ARC_HEIGHT}%`;
  const arc = { translate: [`${x}% ${y}%`, top, "0 0"], scale: [1, ARC_SCALE, 1] };
  moving.push(
    pegIn(to).animate(arc, { ...timing, easing: "ease-in-out" }),
    // The z-index has an animation of its own. A browser animates it on the main thread, and would
    // run the arc there too, where a busy script makes it stutter.
    pegIn(to).animate({ zIndex: [ARC_Z_INDEX, ARC_Z_INDEX] }, timing),
  );
}
