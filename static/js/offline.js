// Has the service worker keep a copy of the game, and says when that is whole.

/** The page has this long to itself. */
const HEAD_START_MS = 1000;

const page = document.documentElement;
const [, root, release] = /^(.*\/)static\/(\w+)\//.exec(import.meta.url) ?? [];

async function keepCopy() {
  const workers = navigator.serviceWorker;
  /** @param {string} [language] */
  const greet = (language) =>
    workers.ready.then(({ active }) => active?.postMessage({ release, language }), () => {});
  workers.onmessage = ({ data }) => data.whole === release && (page.dataset.offline = "ready");
  workers.oncontrollerchange = () => greet();
  greet(page.lang);
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  const registration = await workers.register(`${root}service-worker.js`);
  // Left to itself, a browser may look for a new one only now and then.
  if (!page.dataset.offline && !registration.installing) await registration.update();
}

// Over plain HTTP, in some private windows or with no room, the game is simply not kept.
addEventListener("load", () => keepCopy().catch(() => {}));
