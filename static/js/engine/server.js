// Calls to the server.

import { language, root, t } from "../ui/dom.js";

const PATIENCE_MS = 15_000;
const TRIES_WHEN_BUSY = 4;

/** The server said no, or nothing. The message is for the player. */
export class Refusal extends Error {
  /** @param {{message: string, code?: string, index?: number}} error */
  constructor({ message, code, index }) {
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
  const address = `${root}/api/${route}?${new URLSearchParams({ ...query, lang: language })}`;
  const request = body &&
    { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  for (let tries = 1;; tries++) {
    const either = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])]);
    const response = await fetch(address, { ...request, signal: either }).catch(() => null);
    const reply = await response?.json().catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok && reply) return reply;
    if (reply?.error?.code !== "busy" || tries === TRIES_WHEN_BUSY) {
      throw new Refusal(reply?.error ?? { message: t("offline") });
    }
    const seconds = Number(response?.headers.get("Retry-After"));
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
}

/** @type {typeof import("../features/extras.js") | undefined} */
let extras;

/** The code that the classic game does not need. */
export async function loadExtras() {
  if (extras) return extras;
  // A failed import stays failed until a reload, so first see that the server is there.
  const response = await fetch(import.meta.resolve("../features/extras.js")).catch(() => null);
  if (!response || response.status >= 500) throw new Refusal({ message: t("offline") });
  await response.blob();
  extras = await import("../features/extras.js").catch(() => undefined);
  if (!extras) throw new Refusal({ message: t("notLoaded") });
  return extras;
}

/**
 * For `catch`: pass on a refusal's words, and drop a request that was called off.
 * @param {(message: string) => void} tell
 */
export const explainTo = (tell) => (/** @type {unknown} */ error) => {
  if (error instanceof Refusal) tell(error.message);
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
};

/** Hands out signals, each of which calls off the one before: a late answer is never used. */
export class Latest {
  #controller = new AbortController();

  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
