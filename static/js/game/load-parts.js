// Loads the parts of the page that are not needed for the first screen. They are in
// templates/parts, and each is fetched when it is first used. A part is markup, which may bring
// boards, the library and a style sheet with it.

import { fetchPart, RequestError } from "../client/server-client.js";
import { boards, readBoardsIn } from "../ui/boards.js";
import { onRequestError } from "../ui/request-errors.js";

/** @import { GameState } from "./state.js" */

/** A browser remembers a failed import until the page is reloaded. */
const refuseAsGone = () => Promise.reject(new RequestError({ code: "gone" }));

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Loads a thing only once, unless that fails.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} load
 */
export function once(key, load) {
  const loaded = loading.get(key) ?? load().catch((error) => {
    loading.delete(key);
    throw error;
  });
  loading.set(key, loaded);
  return /** @type {Promise<T>} */ (loaded);
}

/**
 * @param {GameState} state
 * @param {string} name
 */
export const loadPart = (state, name) => once(name, () => addPart(state, name));

/**
 * @param {GameState} state
 * @param {string} name
 */
async function addPart(state, name) {
  const template = document.createElement("template");
  template.innerHTML = await fetchPart(name);
  const part = document.adoptNode(template.content);
  await Promise.all([...part.querySelectorAll("link")].map(addSheet));
  const library = part.querySelector("[data-library]")?.getAttribute("data-library");
  const code = library && await import("../core/library.js").catch(refuseAsGone);
  readBoardsIn(part);
  if (code) state.update({ library: new code.Library(boards, ...JSON.parse(library)) });
  document.body.append(part);
}

/** @param {HTMLLinkElement} link */
const addSheet = (link) =>
  new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new RequestError({ code: "offline" }));
    document.head.append(link);
  });

/**
 * Loads a feature, which is a part and a script. The part is fetched first, to find out whether the
 * server can be reached before an import can fail.
 * @template T
 * @param {GameState} state
 * @param {string} name
 * @param {() => Promise<T>} importScript
 */
export async function loadFeature(state, name, importScript) {
  await Promise.all([loadPart(state, "boards"), loadPart(state, name)]);
  return importScript().catch(refuseAsGone);
}

/**
 * Makes a handler for `catch`, which shows why a request has failed.
 * @param {GameState} state
 */
export const errorShownIn = (state) => onRequestError((why) => state.play.sayBriefly(why));
