// The big celebration: marbles and sparks fly up from the board, and fall off the screen.

import { reducedMotion } from "./animation.js";

const [PIECES, FLIGHT_MS, LATEST_START_MS] = [70, 2200, 900];

/** @param {HTMLElement} board */
export function throwConfetti(board) {
  if (reducedMotion.matches) return;
  const { x, y, width } = board.getBoundingClientRect();
  const layer = Object.assign(document.createElement("div"), { className: "confetti" });
  document.body.append(layer);
  const flights = Array.from({ length: PIECES }, () => {
    const piece = layer.appendChild(document.createElement("i"));
    const [sideways, up] = [(Math.random() - 0.5) * 1.6, 0.15 + Math.random() * 0.45];
    /**
     * @param {number} across
     * @param {number} down both are in board widths from the board's middle
     */
    const at = (across, down) => `${x + width * (0.5 + across)}px ${y + width * (0.5 + down)}px`;
    return piece.animate([
      { translate: at(0, 0), opacity: 1, scale: 0.3, easing: "cubic-bezier(0.2, 0.7, 0.5, 1)" },
      { translate: at(sideways * 0.6, -up), opacity: 1, scale: 1, offset: 0.35, easing: "ease-in" },
      { translate: at(sideways, 0.8), opacity: 0, rotate: `${sideways * 2}turn` },
    ], { duration: FLIGHT_MS, delay: Math.random() * LATEST_START_MS }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
