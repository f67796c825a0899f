// Texts under keys, in a storage that may be blocked or full.
// What cannot be written there is held in memory, and read back from there.

const PREFIX = "peg-solitaire:";

/** @template T @param {() => T} use */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export class Shelf {
  #storage;
  /** Null is a removal. */
  #held;

  /**
   * @param {() => Storage | null} [storage] it may throw; with none, all stays in memory
   * @param {[string, string | null][]} [held] from another page
   */
  constructor(storage = () => null, held = []) {
    this.#storage = storage;
    this.#held = new Map(held);
  }

  /** All that would be lost with the page. */
  get held() {
    return [...this.#held];
  }

  /** @param {string} key */
  read(key) {
    const held = this.#held.get(key);
    return held === undefined ? this.stored(key) : held;
  }

  /** What the storage itself has, whatever is held. @param {string} key */
  stored(key) {
    return attempt(() => this.#storage()?.getItem(PREFIX + key)) ?? null;
  }

  /** @param {string} key @param {string | null} text null removes it */
  write(key, text) {
    if (this.#store(key, text)) this.#held.delete(key);
    else this.hold(key, text);
  }

  /** Write in memory alone. @param {string} key @param {string | null} text */
  hold(key, text) {
    this.#held.set(key, text);
  }

  /** @param {string} key */
  isKept(key) {
    return !this.#held.has(key);
  }

  /** Copy what is stored to a key of its own. False if there is no room. @param {string} key */
  setAside(key) {
    const text = this.stored(key);
    const asides = this.keys(`aside:${key}:`);
    if (text === null || asides.some((aside) => this.read(aside) === text)) return true;
    let time = Date.now();
    while (asides.includes(`aside:${key}:${time}`)) time++;
    return this.#store(`aside:${key}:${time}`, text);
  }

  /** @param {string} beginning */
  keys(beginning) {
    const stored = (attempt(() => Object.keys(this.#storage() ?? {})) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.#held.keys()])]
      .filter((key) => key.startsWith(beginning) && this.#held.get(key) !== null);
  }

  /** Another tab has written there, which is newer than what is held. @param {string} storageKey */
  outdate(storageKey) {
    if (storageKey.startsWith(PREFIX)) this.#held.delete(storageKey.slice(PREFIX.length));
  }

  /** @param {string} key @param {string | null} text */
  #store(key, text) {
    return Boolean(attempt(() => {
      const storage = this.#storage();
      if (text === null) storage?.removeItem(PREFIX + key);
      else storage?.setItem(PREFIX + key, text);
      return storage;
    }));
  }
}
