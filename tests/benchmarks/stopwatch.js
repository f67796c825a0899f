// Times what a page does. The benchmarks run this before the page's own scripts.

/** A page that has changed nothing for this long, and waits for nothing, has answered. */
const QUIET_MS = 100;
const PATIENCE_MS = 20_000;

/** The requests and the workers that have yet to reply. */
const awaited = new Set();
let lastDrawn = 0;

const { fetch: realFetch } = globalThis;
globalThis.fetch = (...given) => {
  const reply = realFetch(...given);
  // A server that hangs never answers the page's health check.
  if (!String(given[0]).endsWith("/healthz")) awaited.add(reply);
  return reply.finally(() => awaited.delete(reply));
};
globalThis.Worker = class extends Worker {
  #questions = [];

  constructor(...given) {
    super(...given);
    this.addEventListener("message", () => awaited.delete(this.#questions.shift()));
  }

  postMessage(question) {
    this.#questions.push(question);
    awaited.add(question);
    super.postMessage(question);
  }
};
globalThis.print = () => {};
addEventListener("beforeunload", () => awaited.add("the next page"));

/** Only an urgent task runs straight after the drawing, ahead of any timer that is due. */
globalThis.nextFrame = () =>
  new Promise((drawn) =>
    requestAnimationFrame(() =>
      scheduler.postTask(() => drawn(performance.now()), { priority: "user-blocking" })
    )
  );

new MutationObserver(async (changes) => {
  if (changes.some(({ target }) => target.id !== "announcer")) lastDrawn = await nextFrame();
}).observe(document, { subtree: true, attributes: true, childList: true, characterData: true });

/** Resolves to the seconds from `since` to the frame that showed the page's last change. */
globalThis.answered = async (since = 0) => {
  lastDrawn = Math.max(lastDrawn, await nextFrame());
  for (
    let busyAt = performance.now();
    performance.now() < Math.max(busyAt, lastDrawn) + QUIET_MS;
  ) {
    await new Promise((resume) => setTimeout(resume, 10));
    if (performance.now() > since + PATIENCE_MS) throw new Error(`No answer at ${location}`);
    if (awaited.size || document.querySelector("[data-tone=waiting]")) busyAt = performance.now();
  }
  return (lastDrawn - since) / 1000;
};

/** Resolves to the seconds from a press to the next frame, and to the page's answer. */
globalThis.timePress = async (control) => {
  await nextFrame();
  const since = performance.now();
  control.click();
  return [(await nextFrame() - since) / 1000, await answered(since)];
};

/** The seconds from the start of the navigation to the first frame after the page's script has run. */
globalThis.opened = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", async () => resolve(await nextFrame() / 1000))
);

/** A control's place and name. All that do the same job, such as holes, share a name. */
globalThis.nameOf = ({ dataset: { action, place, hole, at }, id, localName, parentElement }) => {
  const here = document.querySelector("[data-place][aria-current]")?.dataset.place;
  const unnamed = `${localName} in ${parentElement.closest("[id]")?.id ?? "the page"}`;
  return `${here}: ${
    action || place && `to ${place}` || (hole || at) && "a hole" || id || unnamed
  }`;
};

globalThis.onShow = (selector) =>
  [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
