// Keeps the screen lit while a game is in play, where the browser allows.

const IDLE_MS = 10 * 60 * 1000; // after which a forgotten table lets the phone sleep

/** @param {AbortSignal} signal @returns {(isInPlay: boolean) => void} call it at every change */
export function keepAwake(signal) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let isWanted = false;
  let timer = 0;

  function release() {
    lock?.then((held) => held?.release());
    lock = undefined;
  }

  /** @param {boolean} isInPlay */
  function heed(isInPlay) {
    isWanted = isInPlay;
    clearTimeout(timer);
    if (!isWanted || document.hidden || signal.aborted) return release();
    // Safari grants it only after a tap, so a refusal is asked again at the next change.
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    timer = setTimeout(release, IDLE_MS);
  }

  document.addEventListener("visibilitychange", () => heed(isWanted), { signal });
  signal.addEventListener("abort", () => heed(false));
  return heed;
}
