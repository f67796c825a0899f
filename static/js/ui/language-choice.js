// The choice of language in the settings. It also makes the player's last choice hold when they go Back or Forward.
//
// A language is chosen by loading the page with "?lang=…". The server then stores the choice in a
// cookie that scripts cannot read. Offline, the service worker stores it.

import { dialog } from "./dialogs.js";
import { find, findAs } from "./dom.js";
import { reloadWithUnstored } from "./places.js";

const CHECK_TIMEOUT_MS = 8000;

const { lang } = document.documentElement;

export function bindLanguageMenu() {
  const notice = find("#language-missing");
  dialog("settings").addEventListener("close", () => notice.hidden = true);
  for (const link of find("#languages").querySelectorAll("a")) {
    link.onclick = async (event) => {
      event.preventDefault();
      notice.hidden = true;
      if (link.lang === lang) return;
      // Without this check, a player who is offline could end on the browser's error page.
      if (await languageOfReply(link.search) === link.lang) {
        setInAddress(link.lang);
        reloadWithUnstored();
      } else notice.hidden = false;
    };
  }
}

export function keepLanguageChoice() {
  if (hasLanguageInAddress()) removeFromAddress();
  addEventListener("pageshow", async ({ persisted }) => {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    // Going Back may show a page from the browser's memory, in a language chosen earlier.
    const isFromHistory = persisted || visit?.type === "back_forward";
    if (isFromHistory && !hasLanguageInAddress() && await languageOfReply() !== lang) {
      reloadWithUnstored();
    }
  });
}

const hasLanguageInAddress = () => new URLSearchParams(location.search).has("lang");

/** If "?lang=" stayed in the history, going back to it would choose that language again. */
async function removeFromAddress() {
  setInAddress(null);
  // With cookies blocked, only the address can keep the language through a reload.
  if (await languageOfReply() !== lang) setInAddress(lang);
}

/**
 * Leaves the hash and the history's state as they are, because other scripts use them.
 * @param {string | null} language
 */
function setInAddress(language) {
  const address = new URL(location.href);
  if (language) address.searchParams.set("lang", language);
  else address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

/**
 * The language that a page would open in now, with this query. The manifest is the smallest reply
 * that tells, and it is in the offline copy too. If it cannot be fetched, this page's language is
 * assumed.
 * @returns {Promise<string>}
 */
function languageOfReply(query = "") {
  const [manifest] = findAs("[rel=manifest]", HTMLLinkElement).href.split("?");
  return fetch(manifest + query, { signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) })
    .then(async (response) => (await response.json()).lang ?? lang)
    .catch(() => lang);
}
