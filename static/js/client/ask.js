// Every request to the API goes through `ask`. The server is asked first. When it is
// unreachable, busy or slow, the offline solver answers what it can, in the same form.

import { abortOnAny, askServer, RequestError } from "./server-client.js";
import { askWorker } from "./worker-client.js";

const SERVER_HEAD_START_MS = 2000;
const SOLVER_ROUTES = [
  "hint",
  "solution",
  "analysis",
  "review",
  "second-chance",
  "finishes",
  "shortest",
  "suspects",
];
/** These errors say nothing about the question, so the offline solver may still answer it. */
const UNAVAILABLE = ["offline", "busy", "server_error"];

let answeredOffline = false;

/** Whether the last answer came from the offline solver. */
export const wasAnsweredOffline = () => answeredOffline;

/**
 * @param {string} route a route of the API, without "api/"
 * @param {import("./server-client.js").Question} [question]
 * @returns {Promise<ReturnType<JSON["parse"]>>}
 */
export async function ask(route, question = {}) {
  if (!SOLVER_ROUTES.includes(route)) return await askServer(route, question).then(fromServer);
  const controller = abortOnAny(question.signal);
  const { signal } = controller;

  // The solver starts when the server's head start is over, or sooner if the server fails or is
  // busy. A server that did not answer last time gets no head start.
  const headStart = answeredOffline ? 0 : SERVER_HEAD_START_MS;
  let startSolver = () => {};
  const solver = new Promise((resolve) => {
    startSolver = () => resolve(null);
    setTimeout(startSolver, headStart);
  }).then(() => askWorker(route, question.body, signal));

  const server = askServer(route, { ...question, signal }, startSolver).then(
    fromServer,
    async (error) => {
      if (!(error instanceof RequestError && UNAVAILABLE.includes(error.code ?? ""))) throw error;
      startSolver();
      const reply = await solver;
      return reply ? fromSolver(reply) : Promise.reject(error);
    },
  );
  // Only a sure answer may overtake the server. An unsure one is used once the server has failed.
  const solverIfSure = solver.then((reply) =>
    reply && !reply.unsure && !signal.aborted ? fromSolver(reply) : server
  );
  return await Promise.race([server, solverIfSure]).finally(() => {
    controller.abort();
    question.signal?.throwIfAborted();
  });
}

/** @param {object} reply */
function fromServer(reply) {
  answeredOffline = false;
  return reply;
}

/** @param {object} reply */
function fromSolver(reply) {
  answeredOffline = true;
  return reply;
}
