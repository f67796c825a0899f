// Keeps the screen awake, for a player who follows a solution with both hands on a wooden board.

/** @type {Set<string>} */
const reasons = new Set();
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

const isWanted = () => reasons.size > 0;

/**
 * The screen stays awake as long as there is any reason for it.
 * @param {"setting" | "walkthrough"} reason
 * @param {boolean} holds
 */
export function keepAwake(reason, holds) {
  const wasWanted = isWanted();
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  if (isWanted() !== wasWanted) renew();
}

function renew() {
  lock?.then((held) => held?.release());
  const canLock = isWanted() && !document.hidden;
  lock = canLock ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

/** Safari refuses the lock before the player's first press, and any browser on a low battery. */
async function askAgainIfRefused() {
  if (await lock === null) renew();
}

// A browser releases the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
for (const type of ["pointerup", "keydown"]) addEventListener(type, askAgainIfRefused, true);
