// Loads the parts of the page that are not needed for the first screen. They are in
// templates/parts, and each is fetched when it is first used. A part is markup, which may bring
// texts, boards, the library and a style sheet with it.

import { namedBoard } from "../core/board.js";
import { Library } from "../core/library.js";
import { startOf } from "../core/position.js";
import { fetchPart, RequestError } from "../client/server-client.js";
import { update } from "./state.js";
import { addTexts } from "./i18n.js";

/** @import { Boards } from "../core/board.js" */
/** @import { GameJson, Position } from "../core/position.js" */

/**
 * The named boards that the page knows. It starts with the English one, and the part "boards" adds the
 * rest.
 * @type {Boards}
 */
export const boards = new Map();

/**
 * The start of a game that the server sent.
 * @param {Partial<GameJson>} game
 */
export const startFrom = (game) => /** @type {Position} */ (startOf(boards, game));

/**
 * Reads the texts, boards and library that the server has put into a part's `data-` attributes.
 * @param {ParentNode} part
 */
export function readEmbeddedData(part) {
  /** @param {string} name */
  const jsonIn = (name) =>
    [...part.querySelectorAll(`[${name}]`)].map((element) =>
      JSON.parse(element.getAttribute(name) ?? "")
    );
  jsonIn("data-texts").forEach(addTexts);
  for (const board of jsonIn("data-boards").flat()) boards.set(board.id, namedBoard(board));
  for (const data of jsonIn("data-library")) update({ library: new Library(boards, ...data) });
}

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
  readEmbeddedData(part);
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
 * server can be reached: a browser remembers a failed import until the page is reloaded.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} importScript
 */
export async function loadFeature(name, importScript) {
  await Promise.all([loadPart("boards"), loadPart(name)]);
  return importScript().catch(() => Promise.reject(new RequestError({ code: "gone" })));
}
