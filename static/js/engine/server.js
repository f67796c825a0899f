// Calls to the server. `ask` is the page's one way to the engine.

const PATIENCE_MS = 15_000;
const TRIES_WHEN_BUSY = 4;

const [, root, RELEASE] = /^(.*\/)static\/(\w+)\//.exec(import.meta.url) ?? [];
export const ROOT = root;

const language = document.documentElement.lang;

/** No answer. The server words its own refusals; "offline" and "gone" are the page's to word. */
export class Refusal extends Error {
  /** @param {{code?: string, message?: string, index?: number}} error */
  constructor({ code, message, index }) {
    super(message);
    this.code = code;
    this.index = index;
  }
}

/**
 * @param {string} route
 * @param {{body?: object, query?: Record<string, string>, signal?: AbortSignal}} [options]
 * @returns {Promise<ReturnType<JSON["parse"]>>}
 */
export async function ask(route, { body, query, signal } = {}) {
  const address = new URL(
    `api/${route}?${new URLSearchParams({ ...query, lang: language })}`,
    ROOT,
  );
  const request = body &&
    { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  for (let tries = 1;; tries++) {
    const response = await patiently(address, { ...request, signal });
    const reply = await response?.json().catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok && reply) return reply;
    if (reply?.error?.code !== "busy" || tries === TRIES_WHEN_BUSY) {
      throw new Refusal(reply?.error ?? { code: "offline" });
    }
    const seconds = Number(response?.headers.get("Retry-After"));
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
}

/** The markup of a part of the page. After an upgrade, this release's is gone. @param {string} name */
export async function fetchPart(name) {
  const response = await patiently(new URL(`parts/${RELEASE}/${language}/${name}`, ROOT), {});
  const html = response?.ok && await response.text().catch(() => "");
  if (html) return html;
  throw new Refusal({ code: response?.status === 404 ? "gone" : "offline" });
}

/** Null if there is no answer in time. @param {URL} address @param {RequestInit} request */
function patiently(address, request) {
  // By hand, because AbortSignal.any is younger than the oldest browsers that we serve.
  const either = new AbortController();
  for (const signal of [request.signal, AbortSignal.timeout(PATIENCE_MS)]) {
    if (signal?.aborted) either.abort();
    signal?.addEventListener("abort", () => either.abort());
  }
  return fetch(address, { ...request, signal: either.signal }).catch(() => null);
}

/** Hands out signals, each of which calls off the one before: a late answer is never used. */
export class Latest {
  #controller = new AbortController();

  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
