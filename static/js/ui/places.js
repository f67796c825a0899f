// Goes from one of the game's pages to another, and takes along whatever could not be stored.
//
// With storage blocked or full, a game is only in the page's memory. So a copy of it is kept in the
// history's state, where the page finds it after a reload. An ordinary link would lose it, so the page
// adds the new address to the history itself, and reloads. The browser takes such history entries for
// one document, so Back and Forward do not load a page either, and are handled in the same way.

import { orNull } from "../core/or-null.js";
import { SafeStorage } from "../store/storage.js";
import { RELEASE, ROOT } from "../client/server-client.js";

/** @type {SafeStorage | undefined} */
let storage;
let isHistoryBehind = false;

/** The browser's storage, together with the entries that an earlier page could not store. */
export function pageStorage() {
  if (storage) return storage;
  storage = new SafeStorage(() => localStorage, keepInHistorySoon);
  for (const { key, text, replaces, isRefused, release } of history.state?.unstored ?? []) {
    if (storage.stored(key) !== replaces) continue; // something newer has been stored since
    if (isRefused) storage.write(key, text);
    // The others were held to spare a later release's entries, which that release must still see.
    else if (release === RELEASE) storage.hold(key, text);
  }
  keepInHistorySoon();
  return storage;
}

function keepInHistory() {
  isHistoryBehind = false;
  const { held, refused } = pageStorage();
  if (!held.length && !history.state?.unstored?.length) return;
  const unstored = held.map(([key, text]) => ({
    key,
    text,
    replaces: pageStorage().stored(key),
    isRefused: refused.includes(key),
    release: RELEASE,
  }));
  orNull(() => history.replaceState({ ...history.state, unstored }, ""));
}

/** One action may write several entries, and Safari limits how often the history may change. */
function keepInHistorySoon() {
  if (!isHistoryBehind) queueMicrotask(keepInHistory);
  isHistoryBehind = true;
}

/** Loads the page that the address bar names, and gives it the unstored entries. */
export function reloadWithUnstored() {
  dispatchEvent(new Event("leave-page"));
  keepInHistory();
  location.reload();
}

const needsCarrying = () => pageStorage().held.length > 0 || pageStorage().isFailing;

/** @param {string} path a page's address, whole or from the game's root */
export function goTo(path) {
  const address = new URL(path, ROOT);
  if (!needsCarrying()) return location.assign(address);
  // With cookies blocked, only the address keeps the language.
  address.search = location.search;
  history.pushState(null, "", address);
  reloadWithUnstored();
}

/** This must run before anything else listens to the history. */
export function bindPlaces() {
  const ownPath = location.pathname;
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || event.defaultPrevented || !link.href.startsWith(ROOT)) return;
    const staysOnPage = link.pathname === ownPath && link.href.includes("#");
    if (staysOnPage || !needsCarrying()) return;
    event.preventDefault();
    goTo(link.href);
  });
  addEventListener("popstate", (event) => {
    if (location.pathname === ownPath) return keepInHistory();
    event.stopImmediatePropagation();
    reloadWithUnstored();
  });
  addEventListener("hashchange", (event) => {
    if (location.pathname !== ownPath) event.stopImmediatePropagation();
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key && newValue !== null) pageStorage().discardHeld(key);
  });
}

/**
 * Changes the end of the page's address.
 * @param {string} hash empty, or beginning with "#"
 */
export function setHash(hash) {
  const address = location.pathname + location.search + hash;
  // Safari throws an error after a hundred changes of the address in a few seconds.
  if (location.hash !== hash) orNull(() => history.replaceState(history.state, "", address));
}
