// Asks the Web Worker that searches for wins in blocks. It starts when it is first needed.

import { SCRIPTS } from "../../client/server-client.js";

/** @import { Stretch } from "./stretches.js" */
/**
 * `canWin` is null if it is not known. `line` is a win, if one was asked for.
 * @typedef {{canWin: boolean | null, line: Stretch[]}} Found
 */

/** @type {Worker | null} */
let worker = null;

/**
 * @param {import("../../core/position.js").Position} position
 * @param {Stretch[]} [wanted] asks for a win that has as many of these as it can
 * @returns {Promise<Found>}
 */
export function searchInBlocks({ board, pegs }, wanted) {
  const asked = worker ??= new Worker(new URL("pages/blocks-worker.js", SCRIPTS), {
    type: "module",
  });
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    function onError() {
      // The next question starts a new worker, because by then its script may load.
      worker = null;
      resolve({ canWin: null, line: [] });
    }
    asked.addEventListener("error", onError);
    port1.onmessage = ({ data }) => {
      asked.removeEventListener("error", onError);
      port1.close();
      resolve(data);
    };
    asked.postMessage({ board, pegs, wanted }, [port2]);
  });
}
