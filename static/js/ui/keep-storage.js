// Asks the browser to keep the game's storage, once there is something in it to lose.

/**
 * Returns true the first time in this browser, and the caller should then warn that storage may be
 * cleared. Firefox asks the player before it keeps storage, and that warning explains why.
 * @param {import("../store/settings.js").Settings} settings
 */
export function askOnceToKeepStorage(settings) {
  if (settings.read().warned) return false;
  settings.choose({ warned: true });
  askToKeepStorage();
  return true;
}

export const askToKeepStorage = () => void navigator.storage?.persist?.().catch(() => {});
