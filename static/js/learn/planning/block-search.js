// Finds out whether a position can be won in blocks, by trying every block and every single jump that
// such a win may have. A start of the English board has up to 60,000 positions to try, and one of the
// French a million or two.

import { ONE_PEG } from "../../core/goal.js";
import { lineOf } from "../../core/position.js";
import { bitsOf } from "../../client/offline-solver/bits.js";
import { targetsOf } from "../../client/offline-solver/classes.js";
import { Level } from "../../client/offline-solver/level.js";
import { blockOf, clearedBy, isSame, singleJumpsNeeded, waysByBlock } from "./stretches.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Stretch } from "./stretches.js" */
/** @typedef {[low: number, high: number, pegs: number]} Pegs a position's bits, and their count */

/** The search remembers this many positions, which take 50 MB. Beyond that, it proves nothing. */
const MOST_POSITIONS = 2 ** 21;
const [LOST, WON] = [1, 2];

export class BlockSearch {
  #board;
  /** The blocks, and then the single jumps. */
  #options;
  #blockCount;
  /** Two words for each option: the pegs that it takes. Most options fail on these alone. */
  #taken;
  /** The holes on which the position's class lets the last peg stand. */
  #lastHoles = [0, 0];
  #positions = new Level();
  /** For each row of `#positions`: LOST, WON, or 0 if that is not known. */
  #results = new Uint8Array(MOST_POSITIONS);

  /** @param {Board} board */
  constructor(board) {
    const blocks = [...waysByBlock(board).values()].map((ways) =>
      optionOf(board, blockOf(ways[0]), ways.map(({ jumps }) => jumps))
    );
    const jumps = board.lines.map((holes) =>
      optionOf(board, { kind: "jump", holes }, [[`${holes[0]}-${holes[2]}`]])
    );
    this.#board = board;
    this.#options = [...blocks, ...jumps];
    this.#blockCount = blocks.length;
    this.#taken = Int32Array.from(this.#options.flatMap(({ taken }) => taken));
  }

  /**
   * Whether a position can be won in blocks, or null if there are too many positions to try.
   * @param {Position} position
   * @returns {boolean | null}
   */
  canWin(position) {
    const [pegs, wasEmpty] = [this.#beginAt(position), !this.#positions.size];
    if (!this.#lastHoles.some(Boolean)) return false;
    if (this.#wins(...pegs)) return true;
    if (!this.#isFull) return false;
    // Earlier questions may have taken the room that this one needs.
    this.#positions = new Level();
    this.#results.fill(0);
    return wasEmpty ? null : this.canWin(position);
  }

  /**
   * The stretches after which a position can still be won in blocks.
   * @param {Position} position
   */
  winningStretches(position) {
    return [...this.#winningFrom(this.#beginAt(position))].map(({ stretch }) => stretch);
  }

  /**
   * Finds the win in blocks that has the most of the wanted stretches. The position must have such a win.
   * @param {Position} position
   * @param {Stretch[]} wanted
   */
  winKeeping(position, wanted) {
    const keptIn = (/** @type {Stretch[]} */ line) =>
      wanted.filter((stretch) => line.some((other) => isSame(stretch, other))).length;
    /** @type {Map<string, Stretch[]>} */
    const bestLines = new Map();

    /** @type {(pegs: Pegs) => Stretch[]} */
    const bestFrom = (pegs) => {
      const known = bestLines.get(pegs.join());
      if (known) return known;
      /** @type {Stretch[]} */
      let best = [];
      for (const { stretch, after } of this.#winningFrom(pegs)) {
        const line = [stretch, ...bestFrom(after)];
        if (!best.length || keptIn(line) > keptIn(best)) best = line;
        if (keptIn(best) === wanted.length) break;
      }
      bestLines.set(pegs.join(), best);
      return best;
    };
    return bestFrom(this.#beginAt(position));
  }

  get #isFull() {
    return this.#positions.size >= MOST_POSITIONS;
  }

  /**
   * Notes where the last peg can stand from this position, and returns the position as bits.
   * @param {Position} position
   * @returns {Pegs}
   */
  #beginAt(position) {
    this.#lastHoles = bitsOf(
      this.#board,
      targetsOf(position, ONE_PEG).flatMap(({ pegs }) => [...pegs]),
    );
    return [...bitsOf(this.#board, position.pegs), position.pegs.size];
  }

  /** @param {Pegs} pegs */
  *#winningFrom([low, high, pegs]) {
    for (let n = -1; (n = this.#nextPlayable(low, high, pegs, n + 1)) >= 0;) {
      const { stretch, flips, count } = this.#options[n];
      const after = /** @type {Pegs} */ ([low ^ flips[0], high ^ flips[1], pegs - count]);
      if (this.#wins(...after)) yield { stretch, after };
    }
  }

  /**
   * @param {number} low
   * @param {number} high
   * @param {number} pegs
   * @returns {boolean}
   */
  #wins(low, high, pegs) {
    if (pegs === 1 || this.#isFull) return pegs === 1;
    const row = this.#positions.add(low, high, 0, 0);
    if (this.#results[row]) return this.#results[row] === WON;
    if (!singleJumpsNeeded(pegs) && this.#strandsAPeg(low, high)) {
      this.#results[row] = LOST;
      return false;
    }
    for (let n = -1; (n = this.#nextPlayable(low, high, pegs, n + 1)) >= 0;) {
      const { flips, count } = this.#options[n];
      if (!this.#wins(low ^ flips[0], high ^ flips[1], pegs - count)) continue;
      this.#results[row] = WON;
      return true;
    }
    if (!this.#isFull) this.#results[row] = LOST;
    return false;
  }

  /**
   * With no single jump to come, every peg but the last must be in a block that is still whole. This
   * rules out most positions at a glance.
   * @param {number} low
   * @param {number} high
   */
  #strandsAPeg(low, high) {
    const taken = this.#taken;
    let aloneLow = low, aloneHigh = high;
    for (let n = 0; n < 2 * this.#blockCount; n += 2) {
      if (~low & taken[n] | ~high & taken[n + 1]) continue;
      aloneLow &= ~taken[n];
      aloneHigh &= ~taken[n + 1];
    }
    // `bits & bits - 1` is not zero if more than one bit is set.
    const areSeveral = aloneLow & aloneLow - 1 || aloneHigh & aloneHigh - 1 ||
      aloneLow && aloneHigh;
    return Boolean(areSeveral || aloneLow & ~this.#lastHoles[0] || aloneHigh & ~this.#lastHoles[1]);
  }

  /**
   * The index of the first option from `first` on that can be played, or -1.
   * @param {number} low
   * @param {number} high
   * @param {number} pegs
   * @param {number} first
   */
  #nextPlayable(low, high, pegs, first) {
    const taken = this.#taken;
    const end = singleJumpsNeeded(pegs) ? this.#options.length : this.#blockCount;
    for (let n = first; n < end; n++) {
      if (~low & taken[2 * n] | ~high & taken[2 * n + 1]) continue;
      for (const { area, needs } of this.#options[n].ways) {
        if ((low & area[0]) === needs[0] && (high & area[1]) === needs[1]) return n;
      }
    }
    return -1;
  }
}

/**
 * A stretch in bits. One of its ways can be played if, of the holes in that way's `area`, just those
 * in `needs` hold a peg.
 * @param {Board} board
 * @param {Stretch} stretch
 * @param {string[][]} lines the jumps of each way to play it
 */
function optionOf(board, stretch, lines) {
  const ways = lines.map((jumps) => {
    const touched = jumps.flatMap((jump) => lineOf(board, jump) ?? []);
    // A hole must begin with a peg, unless the first jump to touch it lands there.
    const full = touched.filter((hole) => touched.indexOf(hole) % 3 < 2);
    return { area: bitsOf(board, touched), needs: bitsOf(board, full) };
  });
  return {
    stretch,
    ways,
    flips: bitsOf(board, stretch.holes),
    taken: bitsOf(board, clearedBy(stretch)),
    count: lines[0].length,
  };
}
