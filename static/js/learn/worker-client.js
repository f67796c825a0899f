// Asks the Web Worker that does Learn's longer searches. It starts when it is first needed.

import { SCRIPTS } from "../client/server-client.js";

/** @import { Stretch } from "./planning/stretches.js" */

/** @type {Worker | null} */
let worker = null;
/** @type {((reply: unknown) => void)[]} the worker answers in the order in which it is asked */
const waiting = [];

/**
 * Resolves to null if the worker cannot run.
 * @param {{task: "blocks" | "ending"} & Record<string, unknown>} question
 * @returns {Promise<ReturnType<JSON["parse"]>>}
 */
export function askLearnWorker(question) {
  worker ??= new Worker(new URL("pages/learn-worker.js", SCRIPTS), { type: "module" });
  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.onerror = () => {
    // The next question starts a new worker, because by then its script may load.
    worker?.terminate();
    worker = null;
    for (const resolve of waiting.splice(0)) resolve(null);
  };
  worker.postMessage(question);
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * @param {import("../core/position.js").Position} position
 * @param {Stretch[]} [wanted] asks for a `line` that wins, and has as many of these as it can
 * @returns {Promise<{canWin: boolean | null, line: Stretch[]}>} `canWin` is null if it is not known
 */
export const searchInBlocks = async ({ board, pegs }, wanted) =>
  await askLearnWorker({ task: "blocks", board, pegs, wanted }) ?? { canWin: null, line: [] };
