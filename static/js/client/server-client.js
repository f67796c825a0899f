// Requests to the server. Something in between may answer in its place, such as a host's
// maintenance page or a hotel's portal. Such a reply counts as no reply at all.

const REQUEST_TIMEOUT_MS = 15_000;
/** A request that takes this long prompts a check that the server still answers at all. */
const SLOW_MS = 1000;
const HEALTH_CHECK_TIMEOUT_MS = 2000;
const TRIES_WHEN_BUSY = 4;

// An API reply is recognised by its form, and not by its release: a page that stays open during
// an upgrade goes on using the API. Every answer that a page asks for has one of these fields.
const ANSWER_FIELDS = [
  "game",
  "winnable",
  "best",
  "finishes",
  "svg",
  "solution",
  "proved",
  "reachable",
];
const ERROR_CODES = [
  "bad_request",
  "malformed",
  "illegal_jump",
  "ambiguous",
  "too_large",
  "busy",
  "server_error",
];

const [, root, release] = /^(.*\/)static\/(\w+)\//.exec(import.meta.url) ?? [];
export const ROOT = root;
export const RELEASE = release;
export const SCRIPTS = `${ROOT}static/${RELEASE}/js/`;

/**
 * The verdict of the health check that is still unanswered, if there is one. Later requests share
 * it, so only the first has to wait for it.
 * @type {Promise<boolean> | null}
 */
let healthCheck = null;

/**
 * A request that got no answer. A refusal by the server has the API's code and message. Two more
 * codes have no message: "offline", and "gone" for a file that an upgrade has removed.
 */
export class RequestError extends Error {
  /** @param {{code?: string, message?: string, index?: number, readings?: object[]}} error */
  constructor({ code, message, index, readings = [] }) {
    super(message);
    this.code = code;
    this.index = index;
    this.readings = readings;
  }
}

/** @typedef {{body?: object, signal?: AbortSignal}} Question */

/**
 * Calls a route of the API. While the server is busy, it tries again a few times.
 * @param {string} route
 * @param {Question} question
 * @param {() => void} [onBusy] called before each wait
 * @returns {Promise<ReturnType<JSON["parse"]>>}
 */
export async function askServer(route, { body, signal }, onBusy) {
  const address = new URL(`api/${route}?lang=${document.documentElement.lang}`, ROOT);
  const request = body &&
    { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  for (let tries = 1;; tries++) {
    const response = await fetchWithTimeout(address, { ...request, signal });
    // Only a reply of the API shows that the server is back. A file may come from the offline copy.
    if (response) healthCheck = null;
    const reply = await response?.json().catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok && ANSWER_FIELDS.some((field) => reply?.[field] !== undefined)) return reply;
    const error = ERROR_CODES.includes(reply?.error?.code) ? reply.error : { code: "offline" };
    if (error.code !== "busy" || tries === TRIES_WHEN_BUSY) throw new RequestError(error);
    onBusy?.();
    const seconds = Number(response?.headers.get("Retry-After"));
    await pause(1000 * seconds);
  }
}

/** What the offline solver looks up, as JSON text. It fits only the scripts of this release. */
export async function fetchBook() {
  const path = `data/${RELEASE}/book`;
  // The game's own replies here are never cached, so a cached one would be foreign.
  const response = await fetchWithTimeout(new URL(path, ROOT), { cache: "reload" });
  const release = response?.headers.get("Peg-Release");
  const text = response?.ok && release === RELEASE && await response.text().catch(() => "");
  if (text) return text;
  throw new RequestError({ code: release && response?.status === 404 ? "gone" : "offline" });
}

/**
 * Resolves to null if the request fails or takes too long. A search on a slow host may take many
 * seconds, so a request is given up early only if the server does not answer a health check either.
 * @param {URL} address
 * @param {RequestInit} request
 */
async function fetchWithTimeout(address, request) {
  const controller = abortOnAny(request.signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS));
  let isWaiting = true;
  setTimeout(async () => {
    const hangs = isWaiting && !await (healthCheck ??= checkHealth());
    if (hangs && isWaiting) controller.abort();
  }, SLOW_MS);
  const response = await fetch(address, { ...request, signal: controller.signal })
    .catch(() => null);
  isWaiting = false;
  return response;
}

/**
 * Resolves to false if the server stays silent. It asks twice, because a proxy may share requests
 * among several servers, of which only one hangs.
 */
function checkHealth() {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  const ask = () =>
    fetch(new URL("healthz", ROOT), { cache: "no-store", signal }).catch(() => null);
  const ended = Promise.race([ask(), ask()]).finally(() => healthCheck = null);
  return Promise.race([ended.then(() => true), pause(HEALTH_CHECK_TIMEOUT_MS).then(() => false)]);
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * A controller that aborts when any of these signals does. The oldest browsers that the game
 * supports have no `AbortSignal.any`.
 * @param {(AbortSignal | null | undefined)[]} signals
 */
export function abortOnAny(...signals) {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal?.aborted) controller.abort();
    signal?.addEventListener("abort", () => controller.abort());
  }
  return controller;
}

/** Hands out abort signals. Each new one aborts the one before, so a late answer is never used. */
export class LatestRequest {
  #controller = new AbortController();

  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
