// Finds out whether a position can be won in blocks, by trying every block and every single jump that
// such a win may have.

import { ONE_PEG } from "../../core/goal.js";
import { lineOf } from "../../core/position.js";
import { bitsOf } from "../../client/offline-solver/bits.js";
import { targetsOf } from "../../client/offline-solver/classes.js";
import { Level } from "../../client/offline-solver/level.js";
import { blockOf, clearedBy, isSame, singleJumpsNeeded, waysByBlock } from "./stretches.js";

/** @import { Board } from "../../core/board.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Stretch } from "./stretches.js" */
/** @typedef {ReturnType<typeof optionOf>} Option */
/** @typedef {[low: number, high: number, pegs: number]} Pegs a position's bits, and their count */

/** The search remembers this many positions, which take 50 MB. Beyond that, it proves nothing. */
const MOST_POSITIONS = 2 ** 21;
const [LOST, WON] = [1, 2];

export class BlockSearch {
  #board;
  #blocks;
  #jumps;
  /** The holes on which the position's class lets the last peg stand. */
  #lastHoles = [0, 0];
  #positions = new Level();
  /** For each row of `#positions`: LOST, WON, or 0 if that is not known. */
  #results;

  /** @param {Board} board */
  constructor(board, mostPositions = MOST_POSITIONS) {
    this.#board = board;
    this.#results = new Uint8Array(mostPositions);
    this.#blocks = [...waysByBlock(board).values()].map((ways) =>
      optionOf(board, blockOf(ways[0]), ways.map(({ jumps }) => jumps))
    );
    this.#jumps = board.lines.map((holes) =>
      optionOf(board, { kind: "jump", holes }, [[`${holes[0]}-${holes[2]}`]])
    );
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
    return this.#positions.size >= this.#results.length;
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
    // A player would rather be shown a block. But while two single jumps are still to come, as from a
    // French start, each block takes long to rule out.
    const [blocks, jumps] = [this.#blocks, this.#jumps];
    const options = [blocks, [...blocks, ...jumps], [...jumps, ...blocks]][singleJumpsNeeded(pegs)];
    for (const option of options) {
      const { stretch, flips, count } = option;
      const after = /** @type {Pegs} */ ([low ^ flips[0], high ^ flips[1], pegs - count]);
      if (isPlayable(option, low, high) && this.#wins(...after)) yield { stretch, after };
    }
  }

  /**
   * @param {number} low
   * @param {number} high
   * @param {number} pegs
   * @param {Option[]} blocks those that may still be whole. Clearing a block fills no hole, so only
   *   a single jump can make this list longer again
   * @returns {boolean}
   */
  #wins(low, high, pegs, blocks = this.#blocks) {
    if (pegs === 1 || this.#isFull) return pegs === 1;
    const hasJumps = singleJumpsNeeded(pegs) > 0;
    if (!hasJumps && this.#strandsAPeg(low, high, blocks)) return false;
    const row = this.#positions.add(low, high, 0, 0);
    if (this.#results[row]) return this.#results[row] === WON;

    // The single jumps come first, because far fewer positions follow once they are used up.
    const whole = blocks.filter((block) => isWhole(block, low, high));
    const isWon = hasJumps && this.#oneWins(this.#jumps, low, high, pegs, this.#blocks) ||
      this.#oneWins(whole, low, high, pegs, whole);
    if (isWon || !this.#isFull) this.#results[row] = isWon ? WON : LOST;
    return isWon;
  }

  /**
   * Whether a win follows one of these options.
   * @param {Option[]} options
   * @param {number} low
   * @param {number} high
   * @param {number} pegs
   * @param {Option[]} blocks those that may be whole afterwards
   */
  #oneWins(options, low, high, pegs, blocks) {
    for (const option of options) {
      if (!isPlayable(option, low, high)) continue;
      const { flips, count } = option;
      if (this.#wins(low ^ flips[0], high ^ flips[1], pegs - count, blocks)) return true;
    }
    return false;
  }

  /**
   * With no single jump to come, every peg but the last must be in a block that is still whole. This
   * rules out most positions at a glance.
   * @param {number} low
   * @param {number} high
   * @param {Option[]} blocks
   */
  #strandsAPeg(low, high, blocks) {
    let aloneLow = low, aloneHigh = high;
    for (const block of blocks) {
      if (!isWhole(block, low, high)) continue;
      aloneLow &= ~block.takenLow;
      aloneHigh &= ~block.takenHigh;
    }
    // `bits & bits - 1` is not zero if more than one bit is set.
    const areSeveral = aloneLow & aloneLow - 1 || aloneHigh & aloneHigh - 1 ||
      aloneLow && aloneHigh;
    return Boolean(areSeveral || aloneLow & ~this.#lastHoles[0] || aloneHigh & ~this.#lastHoles[1]);
  }
}

/**
 * Whether all the pegs that an option takes are there. Most options fail on this alone.
 * @param {Option} option
 * @param {number} low
 * @param {number} high
 */
const isWhole = ({ takenLow, takenHigh }, low, high) => !(~low & takenLow | ~high & takenHigh);

/**
 * @param {Option} option
 * @param {number} low
 * @param {number} high
 */
function isPlayable(option, low, high) {
  if (!isWhole(option, low, high)) return false;
  for (const { area, needs } of option.ways) {
    if ((low & area[0]) === needs[0] && (high & area[1]) === needs[1]) return true;
  }
  return false;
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
  const [takenLow, takenHigh] = bitsOf(board, clearedBy(stretch));
  return {
    stretch,
    ways,
    flips: bitsOf(board, stretch.holes),
    takenLow,
    takenHigh,
    count: lines[0].length,
  };
}
