// Boards. A board's shape is written as `<lattice>-<columns>x<rows>-<cells>`, which docs/api.md
// explains. That is a drawn board's id, and the server sends it for each named board. The holes and
// lines are worked out here as in app/rules/board.py, so that any board can be played offline.

/** @typedef {"square" | "diagonal" | "triangular"} Lattice */
/**
 * @typedef {object} Board
 * @property {string} id
 * @property {Lattice} lattice
 * @property {string[]} holes
 * @property {string[][]} lines each is three holes in a row: from, over and to
 * @property {string[]} start
 * @property {Record<string, number[]>} points the x and y of each hole
 * @property {string[]} lost_starts
 * @property {string[]} winnable_starts
 * @property {string} [shape] only a named board has this, because a drawn board's is its id
 * @property {string} [name] a named board's name, in the page's language
 * @property {string} [translatedId] how a game's text calls a named board, in that language
 * @property {boolean} [isRound]
 */
/** @typedef {Map<unknown, Board>} Boards the named boards, by id */

export const MAX_HOLES = 64;
const SHAPE = /^(square|diagonal|triangular)-([1-9])x([1-9])-([1-9a-f][0-9a-f]*)$/;
const FIRST_LETTER = "a".charCodeAt(0);

/** From a hole to each neighbour, in columns and rows. A lattice has the first 4, 6 or 8. */
const STEPS = [[0, -1], [-1, 0], [1, 0], [0, 1], [-1, -1], [1, 1], [1, -1], [-1, 1]];

/** @param {Lattice} lattice */
export const stepsOf = (lattice) =>
  STEPS.slice(0, { square: 4, triangular: 6, diagonal: 8 }[lattice]);

/**
 * A hole's column and row, from 0.
 * @param {string} hole
 */
export const cellOf = (hole) => [hole.charCodeAt(0) - FIRST_LETTER, Number(hole.slice(1)) - 1];

/** @param {number[]} cell */
export const holeAt = ([x, y]) => String.fromCharCode(FIRST_LETTER + x) + (y + 1);

/** @param {{id: string}} board */
export const isDrawn = ({ id }) => id.includes("-");

/**
 * The board that has these holes, which are listed row by row. At its start, the first of the holes
 * nearest the middle is empty.
 * @param {string} id
 * @param {Lattice} lattice
 * @param {string[]} holes
 * @returns {Board}
 */
export function boardWith(id, lattice, holes) {
  const cells = holes.map(cellOf);
  const places = lattice === "triangular"
    ? cells.map(([x, y]) => [x - y / 2, y * Math.sqrt(3) / 2])
    : cells;
  const middle = [0, 1].map((axis) => places.reduce((sum, at) => sum + at[axis], 0) / holes.length);
  const points = places.map((place) => place.map((at, axis) => at - middle[axis]));
  // Rounding lets the first of several equally near holes win.
  const distances = points.map(([x, y]) => Math.round((x * x + y * y) * 1e7));
  const empty = distances.indexOf(Math.min(...distances));
  const lines = cells.flatMap(([x, y]) =>
    stepsOf(lattice).map(([dx, dy]) => [0, 1, 2].map((n) => holeAt([x + n * dx, y + n * dy])))
  );
  return {
    id,
    lattice,
    holes,
    lines: lines.filter((line) => line.every((hole) => holes.includes(hole))),
    start: holes.filter((_, n) => n !== empty),
    points: Object.fromEntries(
      holes.map((hole, n) => [hole, points[n].map((at) => Math.round(at * 1000) / 1000)]),
    ),
    lost_starts: [],
    winnable_starts: [],
  };
}

/**
 * The drawn boards that have been met. An id must always give the same object, because boards are
 * compared by identity.
 * @type {Map<string, Board>}
 */
const drawnBoards = new Map();

/**
 * The drawn board with this id, or undefined if the id is not a valid one.
 * @param {string} id
 */
export function drawnBoard(id) {
  const [, lattice, columns, rows, cells] = SHAPE.exec(id) ?? [];
  if (!cells || drawnBoards.has(id)) return drawnBoards.get(id);
  const [width, bits] = [Number(columns), [...BigInt(`0x${cells}`).toString(2)].reverse()];
  const holes = bits.flatMap((bit, n) =>
    bit === "1" ? holeAt([n % width, Math.floor(n / width)]) : []
  );
  if (bits.length > width * Number(rows) || holes.length > MAX_HOLES) return undefined;
  drawnBoards.set(id, boardWith(id, /** @type {Lattice} */ (lattice), holes));
  return drawnBoards.get(id);
}

/**
 * Builds a named board from what the server has put into the page.
 * @param {Pick<Board, "id" | "isRound" | "lost_starts" | "winnable_starts"> & {
 *   shape: string, empty: string,
 * }} about
 * @returns {Board}
 */
export function namedBoard({ empty, ...about }) {
  const board = /** @type {Board} */ (drawnBoard(about.shape));
  return { ...board, ...about, start: board.holes.filter((hole) => hole !== empty) };
}

/**
 * The board, named or drawn, with an id that was read from storage, a link or a reply.
 * @param {Boards} boards
 * @param {unknown} id
 */
export const boardOf = (boards, id) =>
  boards.get(id) ?? (typeof id === "string" ? drawnBoard(id) : undefined);
