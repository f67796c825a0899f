// Keeps the screen awake, for a player who follows a solution with both hands on a wooden board.

/** @type {Set<string>} */
const reasons = new Set();
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/**
 * The screen stays awake as long as there is any reason for it.
 * @param {"setting" | "walkthrough"} reason
 * @param {boolean} holds
 */
export function keepAwake(reason, holds) {
  const wasWanted = reasons.size > 0;
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  if (wasWanted !== reasons.size > 0) renew();
}

function renew() {
  lock?.then((held) => held?.release());
  const canLock = reasons.size > 0 && !document.hidden;
  lock = canLock ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

/** Safari refuses the lock before the player's first press, and any browser on a low battery. */
async function askAgainIfRefused() {
  if (await lock === null) renew();
}

// A browser releases the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
for (const type of ["pointerup", "keydown"]) addEventListener(type, askAgainIfRefused, true);
