// One level of the search: a set of positions that all have the same number of pegs. It is a hash
// table in typed arrays, so that millions of positions fit in memory.

// Each position is a row of four 32-bit words. LOW and HIGH hold its pegs. FIRSTS has one bit for
// each first jump of the search that leads to the position. ORIGIN holds the row of its parent in
// the level above, shifted left by JUMP_BITS, and in those bits the index of the jump from there.
const WORDS = 4;
export const LOW = 0;
export const HIGH = 1;
export const FIRSTS = 2;
export const ORIGIN = 3;
/** A board of 64 holes with diagonals has about 350 jumps. */
export const JUMP_BITS = 9;

export class Level {
  size = 0;
  #words = new Int32Array(WORDS * 64);
  /** The hash table itself. A slot holds a row number plus one, or 0 if it is free. */
  #slots = new Int32Array(2 * 64);

  /**
   * Adds a position, and returns its row. If it is already here, only its first jumps are merged in.
   * @param {number} low
   * @param {number} high
   * @param {number} firsts
   * @param {number} origin
   */
  add(low, high, firsts, origin) {
    if (this.size * WORDS === this.#words.length) this.#grow();
    const slot = this.#slotOf(low, high);
    if (this.#slots[slot]) {
      this.#words[(this.#slots[slot] - 1) * WORDS + FIRSTS] |= firsts;
      return this.#slots[slot] - 1;
    }
    const [words, at] = [this.#words, this.size * WORDS];
    words[at + LOW] = low;
    words[at + HIGH] = high;
    words[at + FIRSTS] = firsts;
    words[at + ORIGIN] = origin;
    this.#slots[slot] = ++this.size;
    return this.size - 1;
  }

  /**
   * The next level, made by playing every legal jump, or null if it would be too large.
   * @param {Int32Array} lines as `linesOf` gives them
   * @param {number} most the largest allowed number of positions
   */
  following(lines, most) {
    const [next, words] = [new Level(), this.#words];
    for (let row = 0; row < this.size; row++) {
      const low = words[row * WORDS + LOW], high = words[row * WORDS + HIGH];
      for (let n = 0; n < lines.length; n += 4) {
        if ((low & lines[n]) !== lines[n + 2] || (high & lines[n + 1]) !== lines[n + 3]) continue;
        next.add(
          low ^ lines[n],
          high ^ lines[n + 1],
          words[row * WORDS + FIRSTS],
          row << JUMP_BITS | n / 4,
        );
      }
      if (next.size > most) return null;
    }
    return next;
  }

  /**
   * A list that holds the position's row, or is empty if the position is not here.
   * @param {number} low
   * @param {number} high
   */
  rowsOf(low, high) {
    const held = this.#slots[this.#slotOf(low, high)];
    return held ? [held - 1] : [];
  }

  /**
   * All row numbers, sorted from the lowest score to the highest.
   * @param {(low: number, high: number) => number} score
   */
  ranked(score) {
    const highs = this.column(HIGH);
    const scores = this.column(LOW).map((low, row) => score(low, highs[row]));
    return [...scores.keys()].sort((a, b) => scores[a] - scores[b]);
  }

  /**
   * A new level that has just these rows.
   * @param {number[]} rows
   */
  only(rows) {
    const [kept, words] = [new Level(), this.#words];
    for (const at of rows.map((row) => row * WORDS)) {
      kept.add(words[at + LOW], words[at + HIGH], words[at + FIRSTS], words[at + ORIGIN]);
    }
    return kept;
  }

  /**
   * One of the four words, from every row.
   * @param {number} word
   */
  column(word) {
    return new Int32Array(this.size).map((_, row) => this.#words[row * WORDS + word]);
  }

  /**
   * The slot that holds a position, or the free slot where it would go.
   * @param {number} low
   * @param {number} high
   */
  #slotOf(low, high) {
    const slots = this.#slots, words = this.#words, last = slots.length - 1;
    let slot = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> Math.clz32(last);
    for (; slots[slot]; slot = slot + 1 & last) {
      const at = (slots[slot] - 1) * WORDS;
      if (words[at + LOW] === low && words[at + HIGH] === high) break;
    }
    return slot;
  }

  #grow() {
    const words = new Int32Array(2 * this.#words.length);
    words.set(this.#words);
    this.#words = words;
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let row = 0; row < this.size; row++) {
      this.#slots[this.#slotOf(words[row * WORDS + LOW], words[row * WORDS + HIGH])] = row + 1;
    }
  }
}
