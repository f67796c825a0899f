// Loads the parts of the page that are not needed for the first screen. They are in
// templates/parts, and each is fetched when it is first used. A part is markup, which may bring
// boards, the library and a style sheet with it.

import { namedBoard } from "../core/board.js";
import { startOf } from "../core/position.js";
import { fetchPart, RequestError } from "../client/server-client.js";
import { update } from "./state.js";

/** @import { Boards } from "../core/board.js" */
/** @import { GameJson, Position } from "../core/position.js" */

/**
 * The named boards that the page knows. It starts with the English one, and the part "boards" adds
 * the rest.
 * @type {Boards}
 */
export const boards = new Map();

/**
 * The start of a game that the server sent.
 * @param {Partial<GameJson>} game
 */
export const startFrom = (game) => /** @type {Position} */ (startOf(boards, game));

/**
 * @param {ParentNode} part
 * @param {string} name
 */
const jsonIn = (part, name) =>
  [...part.querySelectorAll(`[${name}]`)].map((element) =>
    JSON.parse(element.getAttribute(name) ?? "")
  );

/**
 * Reads the boards that the server has put into a part's `data-` attributes.
 * @param {ParentNode} part
 */
export function readEmbeddedData(part) {
  for (const board of jsonIn(part, "data-boards").flat()) boards.set(board.id, namedBoard(board));
}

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

/** @param {string} name */
export const loadPart = (name) => once(name, () => addPart(name));

/** @param {string} name */
async function addPart(name) {
  const template = document.createElement("template");
  template.innerHTML = await fetchPart(name);
  const part = document.adoptNode(template.content);
  await Promise.all([...part.querySelectorAll("link")].map(addSheet));
  const [library] = jsonIn(part, "data-library");
  const code = library && await import("../core/library.js").catch(refuseAsGone);
  readEmbeddedData(part);
  if (code) update({ library: new code.Library(boards, ...library) });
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
 * @param {string} name
 * @param {() => Promise<T>} importScript
 */
export async function loadFeature(name, importScript) {
  await Promise.all([loadPart("boards"), loadPart(name)]);
  return importScript().catch(refuseAsGone);
}
