// What every page does. It runs the header, the settings and the buttons, guards against double taps,
// has the service worker store the offline copy, and says when that is ready.

import { RELEASE, ROOT } from "../client/server-client.js";
import { bindActions } from "./actions.js";
import { bindDialogs } from "./dialogs.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { bindLanguageMenu, keepLanguageChoice } from "./language-choice.js";
import { bindPlaces } from "./places.js";
import { bindSettings, SETTINGS_ACTIONS } from "./settings.js";

/** The download waits this long, so that it does not compete with the page. */
const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 60_000;

const page = document.documentElement;

async function keepOfflineCopy() {
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data }) => data.whole === RELEASE && (page.dataset.offline = "ready");
  workers.oncontrollerchange = () => askIfReady();
  askIfReady(page.lang);
  // A lost connection may cut the download short, so it is tried again, less and less often. It is
  // tried once even with a complete copy, to find a new release for a player who stays in the game.
  for (let delay = FIRST_DELAY_MS;; delay = Math.min(2 * delay, LONGEST_DELAY_MS)) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    await resumeDownload().catch(() => {});
    if (page.dataset.offline) return;
  }
}

/**
 * The active worker fetches whatever its copy lacks, and then replies.
 * @param {string} [language] the language to open pages in when offline
 */
function askIfReady(language) {
  const { ready } = navigator.serviceWorker;
  ready.then(({ active }) => active?.postMessage({ release: RELEASE, language }), () => {});
}

async function resumeDownload() {
  const registration = await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  // A new worker is told the language now, because the player may leave before it is active.
  if (registration.installing) return registration.installing.postMessage({ language: page.lang });
  // Left to itself, a browser may look for a new worker only now and then.
  await registration.update();
  // In Chromium, a message to the old worker can keep a new one from taking over.
  if (!registration.installing && !registration.waiting) askIfReady();
}

/** @param {() => import("./actions.js").Actions} [ownActions] those that are possible at the moment */
export function startPage(ownActions = () => ({})) {
  bindPlaces();
  bindSettings();
  bindDialogs();
  bindActions(() => ({ ...SETTINGS_ACTIONS, ...ownActions() }));
  bindLanguageMenu();
  keepLanguageChoice();
  ignoreDoubleTaps();
  if (!("keepCopy" in page.dataset)) return;
  // Plain HTTP and some private windows have no service worker. The game then works without a copy.
  addEventListener("load", () => keepOfflineCopy().catch(() => {}));
}
