// A line of jumps, in its packages: what to play from each position along it.

/** @import { Position } from "./position.js" */
/**
 * @typedef {object} Package it clears a block, and leaves all else as it was
 * @property {"three" | "six" | "ell" | "home"} kind
 * @property {string[]} block
 * @property {string[] | null} helper its own hole, and the one that it waits on
 * @property {number} index of its first jump in the line
 * @property {number} count of its jumps there
 */

export class Plan {
  #keys;

  /** @param {Position} from @param {string[]} jumps @param {Package[]} [packages] */
  constructor(from, jumps, packages = []) {
    this.jumps = jumps;
    this.packages = packages;
    this.#keys = from.along(jumps).map(({ key }) => key);
  }

  get isAllPackages() {
    return this.packages.reduce((sum, { count }) => sum + count, 0) === this.jumps.length;
  }

  /** @param {Position} position */
  covers(position) {
    return this.#keys.includes(position.key);
  }

  /** @param {Position} position @returns {string | undefined} */
  jumpAt(position) {
    return this.jumps[this.#keys.indexOf(position.key)];
  }

  /** @param {Position} position */
  packageAt(position) {
    const n = this.#keys.indexOf(position.key);
    return this.packages.find(({ index, count }) => index <= n && n < index + count);
  }
}
