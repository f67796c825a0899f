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
  // The request is refused on a low battery, and the screen then sleeps as usual.
  const canLock = isWanted && !document.hidden;
  lock = canLock ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

// A browser releases the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
