// One stored value, in a versioned format. Every kind of entry is handled in the same way: an older
// version is migrated, a damaged text is set aside before it is replaced, a newer version is never
// overwritten, and a field that a later release has added is kept.

import { orNull } from "../core/or-null.js";

/** @import { SafeStorage } from "./storage.js" */
/** @typedef {ReturnType<JSON["parse"]>} Json */
/** @typedef {"damaged" | "newer"} Fault */
/**
 * @template T
 * @typedef {object} Format
 * @property {((older: Json) => Json)[]} migrations these convert version 1 to 2, version 2 to 3,
 *   and so on
 * @property {string[]} fields all that this release knows, besides `version`
 * @property {(stored: Json) => {value: T, isIntact: boolean}} read returns whatever is usable, and
 *   whether that was all of it
 * @property {(value: NonNullable<T>, stored: Json) => object} write it is also given what is stored
 *   now, so that it can keep the unknown fields of the objects inside
 */

/**
 * The text that this page last wrote under each key, which is known to be intact. To check a save
 * means to replay it, and that is too slow to do at every jump.
 * @type {Map<string, string>}
 */
const written = new Map();

/** @template T */
export class Entry {
  #storage;
  #format;

  /**
   * @param {SafeStorage} storage
   * @param {string} key
   * @param {Format<T>} format
   */
  constructor(storage, key, format) {
    this.#storage = storage;
    this.key = key;
    this.#format = format;
  }

  get text() {
    return this.#storage.read(this.key);
  }

  /**
   * Whether the value has reached the browser's storage. It is "outdated" if a later release has
   * written the entry, because this page must then leave it alone.
   * @returns {"saved" | "unsaved" | "outdated"}
   */
  get saveStatus() {
    if (parse(this.#storage.stored(this.key))?.version > this.#version) return "outdated";
    return this.#storage.isStored(this.key) ? "saved" : "unsaved";
  }

  /** Reading never changes the storage. A migrated value is stored by the next write. */
  read() {
    return this.#decode(this.text);
  }

  get value() {
    return this.read().value;
  }

  /** @param {NonNullable<T>} value */
  write(value) {
    const stored = this.#migrated(parse(this.text));
    const known = { version: this.#version, ...this.#format.write(value, stored) };
    const text = JSON.stringify({ ...known, ...this.#unknownIn(stored) });
    this.#replace(text);
    written.set(this.key, text);
  }

  /**
   * Takes the unknown fields that this entry lacks from another, which has been merged into it.
   * @param {{text: string | null}} other
   */
  takeUnknownFieldsOf(other) {
    const own = parse(this.text);
    const theirs = Object.entries(this.#unknownIn(this.#migrated(parse(other.text))));
    if (!isObject(own) || theirs.every(([name]) => name in own)) return;
    this.#replace(JSON.stringify({ ...Object.fromEntries(theirs), ...own }));
  }

  remove() {
    this.#replace(null);
  }

  setAside() {
    return this.#storage.setAside(this.key);
  }

  get #version() {
    return this.#format.migrations.length + 1;
  }

  /**
   * Stores a text, unless that would destroy a newer entry, or a damaged one that could not be set
   * aside. The text is then held in memory only.
   * @param {string | null} text
   */
  #replace(text) {
    const stored = this.#storage.stored(this.key);
    const fault = stored !== written.get(this.key) && this.#decode(stored).fault;
    if (!fault || (fault === "damaged" && this.setAside())) this.#storage.write(this.key, text);
    else this.#storage.hold(this.key, text);
  }

  /**
   * @param {string | null} text
   * @returns {{value: T, fault?: Fault}}
   */
  #decode(text) {
    const stored = parse(text);
    const { value, isIntact } = this.#format.read(this.#migrated(stored));
    if (stored?.version > this.#version) return { value, fault: "newer" };
    return text === null || (hasVersion(stored) && isIntact)
      ? { value }
      : { value, fault: "damaged" };
  }

  /**
   * @param {Json} stored
   * @returns {Json} null if a migration fails
   */
  #migrated(stored) {
    const steps = hasVersion(stored) ? this.#format.migrations.slice(stored.version - 1) : [];
    return orNull(() => steps.reduce((older, migrate) => migrate(older), stored));
  }

  /** @param {Json} stored */
  #unknownIn(stored) {
    return without(stored, ["version", ...this.#format.fields]);
  }
}

/**
 * All the entries of one format. Each has an id, which follows the prefix in its key.
 * @template T
 */
export class Entries {
  /**
   * @param {SafeStorage} storage
   * @param {string} prefix
   * @param {Format<T>} format
   */
  constructor(storage, prefix, format) {
    this.ids = () => storage.keys(prefix).map((key) => key.slice(prefix.length));
    this.entry = (/** @type {string} */ id) => new Entry(storage, prefix + id, format);
  }

  /** @param {string} id */
  read(id) {
    return this.entry(id).value;
  }
}

/**
 * The format of an entry that holds one list. Its damaged items are left out.
 * @param {string} field
 * @param {(item: Json) => boolean} isItem
 * @returns {Format<Json[]>}
 */
export const listFormat = (field, isItem) => ({
  migrations: [],
  fields: [field],
  read(stored) {
    const listed = Array.isArray(stored?.[field]) ? stored[field] : null;
    const value = listed?.filter(isItem) ?? [];
    return { value, isIntact: value.length === listed?.length };
  },
  write: (items) => ({ [field]: items }),
});

/** @param {Json} stored */
const hasVersion = (stored) => Number.isInteger(stored?.version) && stored.version >= 1;

/** @param {Json} value */
export const isObject = (value) => value?.constructor === Object;

/**
 * A stored object without these fields. Anything but an object gives an empty one.
 * @param {Json} stored
 * @param {string[]} fields
 */
export const without = (stored, fields) =>
  Object.fromEntries(
    Object.entries(isObject(stored) ? stored : {}).filter(([name]) => !fields.includes(name)),
  );

/**
 * The migration to a version that only adds to the one before. It has a number of its own so that
 * an earlier release, which would drop the additions, leaves it alone.
 * @param {Json} older
 */
export const unchanged = (older) => older;

/**
 * Parses JSON. Returns null if there is no text, or if it is not JSON.
 * @param {string | null} text
 */
export const parse = (text) => text === null ? null : orNull(() => JSON.parse(text));
