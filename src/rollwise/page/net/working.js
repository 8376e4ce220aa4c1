// Asking the host again for as long as the coach is working on its answer.

/** With nothing to show yet, the player is waiting. */
export const SOON_MS = 300;
/** A first answer is on show, and asking takes time from the work on the exact one. */
const LATER_MS = 1000;

/** Stands for an answer that did not come, where nobody is waiting to be told why. */
export const FAILED = { failed: true };

/** How long to wait before asking again, or 0 if this answer is the last.
 * @param {object} answer @returns {number} */
export function pauseAfter(answer) {
  if ("working" in answer || ("warming" in answer && answer.warming)) return SOON_MS;
  if (answer === FAILED) return LATER_MS;
  if ("hint" in answer && answer.hint) return pauseAfter(answer.hint);
  return "progress" in answer && answer.progress !== null ? LATER_MS : 0;
}

/** Each answer in turn, up to the last. Once `signal` aborts, nothing more is asked, given or thrown.
 * @template {object} T @param {() => Promise<T>} ask @param {AbortSignal} signal
 * @param {(answer: T) => number} pause */
export async function* answers(ask, signal, pause = pauseAfter) {
  while (!signal.aborted) {
    const answer = await ask().catch((error) => (signal.aborted ? null : Promise.reject(error)));
    if (!answer || signal.aborted) return;
    yield answer;
    const ms = pause(answer);
    if (!ms) return;
    await new Promise((wake) => setTimeout(wake, ms));
  }
}

/** For a question that replaces the one before: each call gives a signal, and aborts the last.
 * @param {AbortSignal} screen aborts them all */
export function latest(screen) {
  let current = new AbortController();
  screen.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    if (!screen.aborted) current = new AbortController();
    return current.signal;
  };
}
