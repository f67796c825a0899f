// Stores the player's settings. They are read afresh each time, so that one tab does not undo what
// was chosen in another.

import { CLASSIC } from "../core/puzzle.js";
import { Entry, without } from "./entry.js";

export const DEFAULTS = {
  puzzle: CLASSIC,
  coach: false,
  letterKeys: true,
  coordinates: false,
  rings: true,
  timer: false,
  sound: false,
  vibration: true,
  awake: false,
  aloud: false,
  theme: "system",
  side: "right",
  pace: "normal",
  board: "",
  warned: false,
  told: /** @type {string[]} */ ([]),
};

/**
 * `set` is there while a set is open, and `secondChance` while one is played.
 * @typedef {typeof DEFAULTS & {set?: string, secondChance?: boolean}} Choices
 */

/** @type {import("./entry.js").Format<Choices>} */
const FORMAT = {
  migrations: [],
  fields: [...Object.keys(DEFAULTS), "set", "secondChance"],
  // A missing setting takes its default, so adding a setting needs no new version.
  read(stored) {
    const choices = without(stored, ["version"]);
    const invalid = Object.entries(DEFAULTS)
      .filter(([name, defaultValue]) =>
        name in choices && choices[name]?.constructor !== defaultValue.constructor
      );
    return {
      value: { ...DEFAULTS, ...choices, ...Object.fromEntries(invalid) },
      isIntact: !invalid.length,
    };
  },
  write: (choices) => choices,
};

export class Settings {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.entry = new Entry(storage, "settings", FORMAT);
  }

  read() {
    return this.entry.value;
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.entry.write({ ...this.read(), ...changes });
  }

  /**
   * Notes that the player is being told something that is said only once. Returns false if they
   * have been told already.
   * @param {string} subject
   */
  tellOnce(subject) {
    const { told } = this.read();
    if (!told.includes(subject)) this.choose({ told: [...told, subject] });
    return !told.includes(subject);
  }
}
