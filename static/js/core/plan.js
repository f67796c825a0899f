// A plan is a line of jumps together with its packages. It says what to play from each position
// along that line, and a package's jumps may be played in any order that works.

/** @import { Position } from "./position.js" */
/**
 * A few jumps that clear a block of pegs, and leave all other pegs in place.
 * @typedef {object} Package
 * @property {"three" | "six" | "ell" | "home"} kind
 * @property {string[]} block
 * @property {string[] | null} helper the helper's own hole, and the hole that it waits in
 * @property {number} index the index of the package's first jump in the line
 * @property {number} count the number of its jumps that are in the line
 */

export class Plan {
  /**
   * For each position's key, the indices of the jumps that are left of its stretch.
   * @type {Map<string, number[]>}
   */
  #left = new Map();

  /**
   * @param {Position} start
   * @param {string[]} jumps
   * @param {Package[]} [packages]
   */
  constructor(start, jumps, packages = []) {
    this.start = start;
    this.jumps = jumps;
    this.packages = packages;
    this.history = start.along(jumps);
    for (const { index, count } of packages) {
      this.#addOrders(this.history[index], [...jumps.keys()].slice(index, index + count));
    }
    this.history.forEach(({ key }, n) => this.#left.has(key) || this.#left.set(key, [n]));
  }

  /**
   * Notes every position from which these jumps can be finished, and returns an order that works.
   * @param {Position} position
   * @param {number[]} indices
   * @returns {number[] | undefined}
   */
  #addOrders(position, indices) {
    const { key } = position;
    for (const n of this.#left.has(key) ? [] : indices) {
      const rest = position.allows(this.jumps[n]) &&
        this.#addOrders(position.after(this.jumps[n]), indices.filter((other) => other !== n));
      if (rest && !this.#left.has(key)) this.#left.set(key, [n, ...rest]);
    }
    return indices.length ? this.#left.get(key) : [];
  }

  get end() {
    return this.history[this.jumps.length];
  }

  /** @param {Position} position */
  covers(position) {
    return this.#left.has(position.key);
  }

  /**
   * The index of the jump to play, or -1 if the plan does not cover the position.
   * @param {Position} position
   */
  indexAt(position) {
    return this.#left.get(position.key)?.[0] ?? -1;
  }

  /**
   * @param {Position} position
   * @returns {string | undefined}
   */
  jumpAt(position) {
    return this.jumps[this.indexAt(position)];
  }

  /** @param {Position} position */
  packageAt(position) {
    const n = this.indexAt(position);
    return this.packages.find(({ index, count }) => index <= n && n < index + count);
  }

  /**
   * The position in which the package or the single jump that is due here began.
   * @param {Position} position one that the plan covers
   */
  beginningAt(position) {
    return this.history[this.packageAt(position)?.index ?? this.indexAt(position)];
  }

  /**
   * What is left of the plan, from a position that it covers.
   * @param {Position} position
   */
  from(position) {
    const [left, current] = [this.#left.get(position.key) ?? [], this.packageAt(position)];
    const end = current ? current.index + current.count : left[0];
    const first = current ? left.map((n) => this.jumps[n]) : [];
    const packages = this.packages.filter((pack) => pack.index >= end)
      .map((pack) => ({ ...pack, index: pack.index - end + first.length }));
    if (current) packages.unshift({ ...current, index: 0, count: first.length });
    return new Plan(position, [...first, ...this.jumps.slice(end)], packages);
  }
}
