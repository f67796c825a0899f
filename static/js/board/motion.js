// A jump's arc. The board is already in its new state, so nothing ever waits for this.

import { find } from "../ui/dom.js";

const JUMP_MS = 180;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * End what is moving, then animate a jump that was just made or taken back.
 * @param {HTMLElement} frame
 * @param {HTMLElement[]} line its three holes, or none
 */
export function animateJump(frame, line) {
  for (const animation of frame.getAnimations({ subtree: true })) {
    if (animation.id === "jump") animation.cancel();
  }
  if (!line.length || stillness.matches) return;
  const undone = line[1].classList.contains("full");
  const [from, over, to] = undone ? line.toReversed() : line;
  const timing = { id: "jump", duration: JUMP_MS };

  const leaving = [{ opacity: 1, scale: 1 }, { opacity: 1, scale: 1 }, { opacity: 0, scale: 0.4 }];
  find(".peg", over).animate(undone ? leaving.toReversed() : leaving, timing);

  // A peg that was dragged has made the trip already.
  if (find(".peg", from).style.translate) return;
  const [start, end] = [from, to].map((cell) => cell.getBoundingClientRect());
  const [x, y] = [start.x - end.x, start.y - end.y];
  find(".peg", to).animate([
    { translate: `${x}px ${y}px`, zIndex: 5 },
    { translate: `${x / 2}px ${y / 2 - end.height * 0.3}px`, scale: 1.3, zIndex: 5 },
    { translate: "0 0", zIndex: 5 },
  ], { ...timing, easing: "ease-in-out" });
}
