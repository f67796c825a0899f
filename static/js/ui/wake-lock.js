// Keeps the screen awake, for a player who follows a solution with both hands on a wooden board.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  const canLock = isWanted && !document.hidden;
  lock = canLock ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

/** Safari refuses the lock before the player's first press, and any browser on a low battery. */
async function askAgainIfRefused() {
  if (await lock === null) renew();
}

// A browser releases the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
for (const type of ["pointerup", "keydown"]) addEventListener(type, askAgainIfRefused, true);
