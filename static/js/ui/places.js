// Goes from one of the game's pages to another, and takes along whatever could not be stored.
//
// With storage blocked or full, a game is only in the page's memory, and an ordinary link would lose
// it. The page then adds the new address to the history itself, puts the unstored entries into that
// entry's state, and reloads. The browser takes such history entries for one document, so Back and
// Forward do not load a page either. They are handled in the same way, and lose nothing.

import { orNull } from "../core/or-null.js";
import { SafeStorage } from "../store/storage.js";
import { RELEASE, ROOT } from "../client/server-client.js";

/** @type {SafeStorage | undefined} */
let storage;

/** The browser's storage, together with the entries that the previous page could not store. */
export function pageStorage() {
  if (storage) return storage;
  storage = new SafeStorage(() => localStorage);
  const { unstored, ...rest } = history.state ?? {};
  if (!unstored) return storage;
  // The entries are used only once, because they would be out of date by a later reload.
  history.replaceState(rest, "");
  for (const [key, text] of unstored.held) {
    if (unstored.refused.includes(key)) storage.write(key, text);
    // The others were held to spare a later release's entries, which that release must still see.
    else if (unstored.release === RELEASE) storage.hold(key, text);
  }
  return storage;
}

/** Loads the page that the address bar names, and gives it the unstored entries. */
export function reloadWithUnstored() {
  dispatchEvent(new Event("leave-page"));
  const { held, refused } = pageStorage();
  history.replaceState({ ...history.state, unstored: { held, refused, release: RELEASE } }, "");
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
    if (location.pathname === ownPath) return;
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
