// localStorage, which may be blocked or full. What cannot be written is kept in memory.

const PREFIX = "peg-solitaire:";

/** @type {Map<string, string>} */
const unwritten = new Map();

/** @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string | null} text */
export const parse = (text) => attempt(() => JSON.parse(text ?? ""));

/** @param {string} key */
export const read = (key) =>
  unwritten.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));

/** Entries that could not be set aside, and so must not be overwritten. @type {Set<string>} */
const precious = new Set();

/** @param {string} key @param {string} text */
export function write(key, text) {
  if (!precious.has(key) && store(key, text)) unwritten.delete(key);
  else unwritten.set(key, text);
}

/** @param {string} key @param {string} text */
function store(key, text) {
  return attempt(() => (localStorage.setItem(PREFIX + key, text), true));
}

/** @param {string} key */
export const isKept = (key) => !unwritten.has(key);

/** Copy an entry that cannot be used to a key of its own, before it is replaced. @param {string} key */
export function setAside(key) {
  const text = read(key);
  if (text === null || keys(`aside:${key}:`).some((aside) => read(aside) === text)) return;
  if (!store(`aside:${key}:${Date.now()}`, text)) precious.add(key);
}

/** @param {string} beginning */
export function keys(beginning) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unwritten.keys()])].filter((key) => key.startsWith(beginning));
}

/** Call back when another tab may have written. @param {() => void} listener */
export function watch(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) unwritten.delete(key.slice(PREFIX.length));
    listener();
  });
  // A frozen tab misses those events.
  addEventListener("pageshow", listener);
  document.addEventListener("visibilitychange", listener);
}
