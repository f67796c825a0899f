// Lays the pegs that have been taken along the board's rim. A board that is cut to its shape has
// no rim to spare, and shows none.

/** A round board has a groove. Its pegs fill it from the bottom, on the left and right in turn. */
const DEGREES_APART = 5.7;
/**
 * On a phone the board is square, and only its corners are free. Each holds this many pegs. The
 * other two numbers are percentages of the board's width.
 */
const [PER_CORNER, INSET, SPACING] = [9, 4.2, 4.7];

/**
 * @param {Element} board
 * @param {number} count
 */
export function showTakenPegs(board, count) {
  if (board.classList.contains("cut")) return;
  const rim = board.querySelector(".taken") ?? board.appendChild(
    Object.assign(document.createElement("span"), { className: "taken", ariaHidden: "true" }),
  );
  while (rim.children.length > count) rim.lastChild?.remove();
  while (rim.children.length < count) rim.append(takenPeg(rim.children.length));
}

/**
 * A peg has a place on both shapes of board, and board.css chooses between them.
 * @param {number} n
 */
function takenPeg(n) {
  const peg = document.createElement("i");
  peg.style.setProperty("--turn", `${DEGREES_APART * outwards(n)}deg`);
  const [corner, along] = [Math.floor(n / PER_CORNER), SPACING * outwards(n % PER_CORNER)];
  // The middle peg of a corner lies a little further in, because the corner is rounded.
  const [x, y] = along ? [Math.max(along, 0), Math.max(-along, 0)] : [0.5, 0.5];
  peg.style.setProperty("--x", `${corner % 2 ? 100 - INSET - x : INSET + x}%`);
  peg.style.setProperty("--y", `${corner < 2 ? 100 - INSET - y : INSET + y}%`);
  return peg;
}

/**
 * Counts 0, 1, −1, 2, −2 and so on.
 * @param {number} n
 */
const outwards = (n) => n % 2 ? (n + 1) / 2 : -n / 2;
