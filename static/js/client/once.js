// Asks for a thing only once, however many parts of a page want it.

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/**
 * If `load` fails, the next call tries again.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} load
 */
export function once(key, load) {
  const loaded = asked.get(key) ?? load().catch((error) => {
    asked.delete(key);
    throw error;
  });
  asked.set(key, loaded);
  return /** @type {Promise<T>} */ (loaded);
}
