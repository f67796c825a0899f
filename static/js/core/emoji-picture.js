// Draws a position in emoji, for a message. Every cell is an emoji, because spaces have another
// width and the rows would not line up.

const [PEG, HOLE, OUTSIDE] = ["🟢", "🟤", "⬜"];

/** @param {import("./position.js").Position} position */
export function emojiPicture({ board: { holes, points, lattice }, pegs }) {
  const xs = holes.map((hole) => points[hole][0]);
  const left = Math.min(...xs);
  // A triangle's rows are shifted by half a hole, so it takes two cells for each.
  const cellsPerHole = lattice === "triangular" ? 2 : 1;
  /** @param {number} x */
  const columnOf = (x) => Math.round(cellsPerHole * (x - left));
  /** @type {Map<number, string[]>} */
  const rows = new Map();
  for (const hole of holes) {
    const [x, y] = points[hole];
    const row = rows.get(y) ?? Array(columnOf(Math.max(...xs)) + 1).fill(OUTSIDE);
    rows.set(y, row.with(columnOf(x), pegs.has(hole) ? PEG : HOLE));
  }
  return [...rows.values()].map((row) => row.join("")).join("\n");
}
