// Wraps a browser storage that may be blocked or full. A text that cannot be written there is held
// in memory, and is read back from memory.

import { orNull } from "../core/or-null.js";

const PREFIX = "peg-solitaire:";
/** A long game, and the one that it replaced, take fewer characters than this. */
const ROOM_FOR_A_GAME = 2000;

export class SafeStorage {
  #storage;
  #onHeldChange;
  /**
   * The texts that are in memory only, by key. Null means that the key was removed.
   * @type {Map<string, string | null>}
   */
  #held = new Map();
  /**
   * The held keys that the storage refused, which `retry` tries again.
   * @type {Set<string>}
   */
  #waiting = new Set();

  /**
   * @param {() => Storage | null} [storage] returns the storage, and may throw. Without one,
   *   everything stays in memory
   * @param {() => void} [onHeldChange] is called whenever the texts in memory change
   */
  constructor(storage = () => null, onHeldChange = () => {}) {
    this.#onHeldChange = onHeldChange;
    this.#storage = storage;
  }

  /**
   * A separate storage in memory that starts with these entries, and treats them as stored.
   * @param {[string, string][]} entries
   */
  static of(entries) {
    const texts = Object.fromEntries(entries.map(([key, text]) => [PREFIX + key, text]));
    /** @type {Storage} */
    const storage = Object.setPrototypeOf(texts, {
      getItem: (/** @type {string} */ key) => texts[key] ?? null,
      setItem: (/** @type {string} */ key, /** @type {string} */ text) => texts[key] = text,
      removeItem: (/** @type {string} */ key) => delete texts[key],
    });
    return new SafeStorage(() => storage);
  }

  /** @returns {[string, string][]} */
  get entries() {
    return this.keys("").sort().map((key) => [key, this.read(key) ?? ""]);
  }

  /** The entries that are in memory only, and would be lost when the page closes. */
  get held() {
    return [...this.#held];
  }

  /** The keys of the held texts that the browser has refused. */
  get refused() {
    return [...this.#waiting];
  }

  /** Whether a game would not be stored now, because storage is blocked or nearly full. */
  get isFailing() {
    return !this.#store("trial", "x".repeat(ROOM_FOR_A_GAME)) || !this.#store("trial", null);
  }

  /** @param {string} key */
  read(key) {
    const held = this.#held.get(key);
    return held === undefined ? this.stored(key) : held;
  }

  /**
   * The text in the browser's storage, even if a newer one is held in memory.
   * @param {string} key
   */
  stored(key) {
    return orNull(() => this.#storage()?.getItem(PREFIX + key)) ?? null;
  }

  /**
   * @param {string} key
   * @param {string | null} text null removes the key
   */
  write(key, text) {
    if (this.#store(key, text)) return this.#release(key);
    this.hold(key, text);
    this.#waiting.add(key);
  }

  /**
   * Stores all of the entries, or none of them if they do not all fit. Returns whether they did.
   * @param {[string, string][]} entries
   */
  writeAll(entries) {
    const before = entries.map(([key]) => this.stored(key));
    const failed = entries.findIndex(([key, text]) => !this.#store(key, text));
    // After a failure, the writes are undone in reverse order, so that each old text fits again.
    for (let n = failed - 1; n >= 0; n--) this.#store(entries[n][0], before[n]);
    if (failed < 0) { for (const [key] of entries) this.#release(key); }
    return failed < 0;
  }

  /** Tries again to store the texts that there was no room for. */
  retry() {
    for (const key of this.refused) this.write(key, this.read(key));
  }

  /**
   * Keeps a text in memory only. `retry` will not try to store it.
   * @param {string} key
   * @param {string | null} text
   */
  hold(key, text) {
    this.#held.set(key, text);
    this.#waiting.delete(key);
    this.#onHeldChange();
  }

  /** @param {string} key */
  isStored(key) {
    return !this.#held.has(key);
  }

  /**
   * Keeps a copy of a damaged text under a key of its own. Returns false if there is no room.
   * @param {string} key
   * @param {string | null} [text] by default, what is stored under that key
   */
  setAside(key, text = this.stored(key)) {
    const copies = this.keys(`aside:${key}:`);
    if (text === null || copies.some((copy) => this.read(copy) === text)) return true;
    let time = Date.now();
    while (copies.includes(`aside:${key}:${time}`)) time++;
    return this.#store(`aside:${key}:${time}`, text);
  }

  /** @param {string} prefix */
  keys(prefix) {
    const stored = (orNull(() => Object.keys(this.#storage() ?? {})) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.#held.keys()])]
      .filter((key) => key.startsWith(prefix) && this.#held.get(key) !== null);
  }

  /**
   * Forgets the text held for a key, because another tab has stored a newer one.
   * @param {string} storageKey the browser's key, with its prefix
   */
  discardHeld(storageKey) {
    if (storageKey.startsWith(PREFIX)) this.#release(storageKey.slice(PREFIX.length));
  }

  /** @param {string} key */
  #release(key) {
    if (this.#held.delete(key)) this.#onHeldChange();
    this.#waiting.delete(key);
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #store(key, text) {
    return Boolean(orNull(() => {
      const storage = this.#storage();
      if (text === null) storage?.removeItem(PREFIX + key);
      else storage?.setItem(PREFIX + key, text);
      return storage;
    }));
  }
}
