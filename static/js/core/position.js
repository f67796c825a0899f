// Positions, with just enough of the rules to show a jump without waiting for the server. The rules
// come from the board's lines.

import { boardOf, cellOf, isDrawn, stepsOf } from "./board.js";

/** @import { Board, Boards } from "./board.js" */
/** @typedef {{board: string, start: string[] | null, goal?: string[], jumps: string[]}} GameJson */

export class Position {
  /** @type {string[] | undefined} */
  #legal;
  /** @type {string | undefined} */
  #code;

  /**
   * @param {Board} board
   * @param {Iterable<string>} pegs
   */
  constructor(board, pegs) {
    this.board = board;
    this.pegs = new Set(pegs);
  }

  get legal() {
    return this.#legal ??= this.board.lines
      .filter(([from, over, to]) => this.has(from) && this.has(over) && !this.has(to))
      .map(([from, , to]) => `${from}-${to}`);
  }

  /** @param {Board} board */
  static usual(board) {
    return new Position(board, board.start);
  }

  /**
   * The start that has just this hole empty.
   * @param {Board} board
   * @param {string} empty
   */
  static without(board, empty) {
    return new Position(board, board.holes.filter((hole) => hole !== empty));
  }

  /**
   * The position that has this `code`.
   * @param {Board} board
   * @param {string} code
   */
  static fromCode(board, code) {
    const bits = BigInt(`0x${code}`);
    return new Position(board, board.holes.filter((_, i) => bits >> BigInt(i) & 1n));
  }

  /**
   * The pegs as a hexadecimal number, in which hole i is bit i. It is worked out with BigInt,
   * because a plain number is exact to only 53 bits.
   */
  get code() {
    const bits = () => this.board.holes.map((hole) => Number(this.has(hole))).reverse().join("");
    return this.#code ??= BigInt(`0b${bits()}`).toString(16);
  }

  /** A text that identifies this position among those of all boards. */
  get key() {
    return `${this.board.id}:${this.code}`;
  }

  get empty() {
    return this.board.holes.filter((hole) => !this.has(hole));
  }

  /** Whether this is a start with one empty hole that the server has proved cannot be won. */
  get isLostStart() {
    return this.isFullBoard && this.board.lost_starts.includes(this.empty[0]);
  }

  /** Whether this is the usual start of a named board. Every one of those can be won. */
  get isUsualStart() {
    return !this.game().start && !isDrawn(this.board);
  }

  /** Whether the board is full but for one hole, as it is at the start of a whole game. */
  get isFullBoard() {
    return this.pegs.size === this.board.holes.length - 1;
  }

  /** @param {string} hole */
  has(hole) {
    return this.pegs.has(hole);
  }

  /**
   * This position with a peg taken out of a hole, or put into it.
   * @param {string} changed
   */
  toggled(changed) {
    const { board } = this;
    return new Position(board, board.holes.filter((hole) => this.has(hole) !== (hole === changed)));
  }

  /** @param {string} jump */
  allows(jump) {
    const [from, over, to] = lineOf(this.board, jump) ?? [];
    return this.has(from) && this.has(over) && !this.has(to);
  }

  /** @param {string} legalJump */
  after(legalJump) {
    const [from, over, to] = lineOf(this.board, legalJump) ?? [];
    const kept = [...this.pegs].filter((hole) => hole !== from && hole !== over);
    return new Position(this.board, [...kept, to]);
  }

  /**
   * This position, and the one after each jump. The list stops at the first illegal jump.
   * @param {unknown[]} jumps
   */
  along(jumps) {
    /** @type {Position[]} */
    const history = [this];
    for (const jump of jumps) {
      const last = history[history.length - 1];
      if (typeof jump !== "string" || !last.allows(jump)) break;
      history.push(last.after(jump));
    }
    return history;
  }

  /**
   * The jump that leads from this position to another, if there is one.
   * @param {Position} next
   */
  jumpTo(next) {
    if (next.board.id !== this.board.id || next.pegs.size !== this.pegs.size - 1) return undefined;
    const changed = this.board.holes.filter((hole) => this.has(hole) !== next.has(hole));
    if (changed.length !== 3) return undefined;
    // A jump changes the three holes of one line, and leaves its peg in the last of them.
    const line = this.board.lines.find((holes) =>
      next.has(holes[2]) && holes.every((hole) => changed.includes(hole))
    );
    return line && `${line[0]}-${line[2]}`;
  }

  /**
   * Says why an illegal jump is illegal, with the same causes as the server uses.
   * @param {string} jump
   */
  whyIllegal(jump) {
    const unknownHole = jump.split("-").find((hole) => !this.board.holes.includes(hole));
    if (unknownHole) return { cause: "no_such_hole", subject: unknownHole };
    const [from, over, to] = lineOf(this.board, jump) ?? [];
    if (!from) return { ...whyNoJump(this.board, jump), subject: jump };
    if (!this.has(from)) return { cause: "no_peg_at", subject: from };
    if (!this.has(over)) return { cause: "nothing_to_jump_over_at", subject: over };
    return { cause: "not_empty", subject: to };
  }

  /**
   * The game that starts at this position, in the form that the API takes.
   * @param {string[]} [jumps]
   * @returns {GameJson}
   */
  game(jumps = []) {
    const pegs = this.board.holes.filter((hole) => this.has(hole));
    const usual = pegs.join() === this.board.start.join();
    return { board: this.board.id, start: usual ? null : pegs, jumps };
  }
}

/**
 * @param {Board} board
 * @param {string} jump
 */
export function lineOf(board, jump) {
  const ends = jump.split("-");
  return board.lines.find(([from, , to]) =>
    from === ends[0] && to === ends[1] && ends.length === 2
  );
}

/**
 * Says why no jump can ever lead from one hole to another, whatever the pegs.
 * @param {Board} board
 * @param {string} jump two holes of the board that are not the ends of a line
 */
function whyNoJump({ lattice }, jump) {
  const [[x, y], [toX, toY]] = jump.split("-").map(cellOf);
  const apart = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  const isInLine = stepsOf(lattice).some(([dx, dy]) =>
    x + apart * dx === toX && y + apart * dy === toY
  );
  if (!isInLine) return { cause: "not_in_line" };
  const near = [{ cause: "same_hole" }, { cause: "side_by_side" }, { cause: "no_hole_between" }];
  return near[apart] ?? { cause: "too_far" };
}

/**
 * The start of a game that was read from storage or from a reply, or null if it has no valid one.
 * @param {Boards} boards
 * @param {{board?: unknown, start?: unknown} | null | undefined} game
 */
export function startOf(boards, game) {
  const board = boardOf(boards, game?.board);
  const pegs = game?.start ?? board?.start;
  if (!board || !Array.isArray(pegs) || !pegs.length) return null;
  const start = new Position(board, pegs);
  return start.pegs.size === pegs.length && pegs.every((hole) => board.holes.includes(hole))
    ? start
    : null;
}
