// The player's choices. Read afresh each time, so that two tabs do not undo each other's.

import { parse, read, setAside, write } from "./shelf.js";

const KEY = "settings";
const DEFAULTS = {
  version: 1,
  puzzle: "classic",
  coach: false,
  letterKeys: true,
  solved: /** @type {string[]} */ ([]),
};

/** @returns {typeof DEFAULTS} */
export function settings() {
  const stored = parse(read(KEY));
  const usable = Object.entries(DEFAULTS).filter(([name, usual]) =>
    stored?.[name]?.constructor === usual.constructor
  );
  if (stored?.version !== DEFAULTS.version || usable.length < Object.keys(DEFAULTS).length) {
    setAside(KEY);
  }
  const values = Object.fromEntries(usable.map(([name]) => [name, stored[name]]));
  return { ...DEFAULTS, ...values, version: DEFAULTS.version };
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function choose(changes) {
  write(KEY, JSON.stringify({ ...settings(), ...changes }));
}
