// Talks to the Web Worker that runs the offline solver. The worker starts when it is first needed.

import { fetchBook, SCRIPTS } from "./server-client.js";

/** A worker that the browser ends for lack of memory sends no error. A slow phone needs this long. */
const WORKER_TIMEOUT_MS = 60_000;

/** @type {Worker | null} */
let worker = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Asks the offline solver, one question at a time. Resolves to null if the solver cannot answer,
 * or if the question was aborted while it waited in the queue.
 * @param {string} route
 * @param {object | undefined} sent the body that the server would get
 * @param {AbortSignal} signal
 * @returns {Promise<ReturnType<JSON["parse"]>>}
 */
export function askWorker(route, sent, signal) {
  return queue = queue.then(async () => {
    if (signal.aborted) return null;
    if (!worker) await start();
    return await exchange({ route, sent });
  }).catch(() => {
    // The next question starts a new worker, because by then its script may load.
    worker?.terminate();
    return worker = null;
  });
}

async function start() {
  const book = await fetchBook();
  worker = new Worker(new URL("pages/solver-worker.js", SCRIPTS), { type: "module" });
  await exchange({ book });
}

/**
 * Sends one message to the worker, and resolves to its reply.
 * @param {object} message
 */
const exchange = (message) =>
  new Promise((resolve, reject) => {
    if (!worker) return reject();
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    setTimeout(reject, WORKER_TIMEOUT_MS);
    worker.postMessage(message);
  });
