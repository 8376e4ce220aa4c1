// Starts a worker, notices if the browser ends it, and ends it when the page is left.

import { patience } from "../lib/patience.js";
import { isIPhoneOrIPad, WITHOUT_GC } from "./apple.js";
import { link } from "./messages.js";

const SNAPSHOT_SECONDS = 40;
const HUNG_SECONDS = 180;
const PULSE_MS = 5000;

export class Stopped extends Error {}

/** @param {string} job @param {Parameters<typeof link>[1]} served
 * @param {(why: "ended" | "unloaded") => void} onDeath called if it ends, unless by `stop` */
export function startWorker(job, served = {}, onDeath = () => {}) {
  const worker = new Worker(new URL(`${job}-worker.js`, import.meta.url), {
    type: "module",
    name: isIPhoneOrIPad() ? WITHOUT_GC : "",
  });
  let isAlive = true;
  /** @type {ReturnType<typeof patience> | undefined} */
  let waking;
  const end = () => die("ended");
  // It holds a lock for as long as it lives, as no event tells of a worker's end.
  const alive = (/** @type {string} */ lock) => void navigator.locks?.request(lock, end);
  /** A worker that hangs on its snapshot cannot say so. @param {boolean} isWaking */
  function wakes(isWaking) {
    waking?.end();
    waking = isWaking ? patience(SNAPSHOT_SECONDS, end) : undefined;
  }
  const { ask, hangUp } = link(worker, { ...served, alive, wakes });
  function stop() {
    isAlive = false;
    wakes(false);
    removeEventListener("pagehide", end);
    worker.terminate();
    hangUp(new Stopped());
  }
  /** @param {Parameters<typeof onDeath>[0]} why */
  function die(why) {
    if (!isAlive) return;
    stop();
    onDeath(why);
  }
  worker.onerror = (event) => {
    if (!(event instanceof ErrorEvent)) die("unloaded");
    else if (!hasSpoken) die("ended"); // its script broke before it could answer anything
  };
  let hasSpoken = false;
  worker.addEventListener("message", () => (hasSpoken = true), { once: true });
  // Safari freezes the workers of a page that it keeps for Back. One that is in the middle of a
  // transaction would then keep the next page out of storage for good.
  addEventListener("pagehide", end);
  /** @type {typeof ask} */
  const askIfAlive = (...given) => (isAlive ? ask(...given) : Promise.reject(new Stopped()));
  /** Ends a worker that hangs. One that only waits for a slow download still has a pulse.
   * @type {typeof ask} */
  function askUnlessHung(...given) {
    const silence = patience(HUNG_SECONDS, end);
    const pulse = setInterval(() => askIfAlive("pulse").then(silence.renew, () => {}), PULSE_MS);
    return askIfAlive(...given).finally(() => {
      silence.end();
      clearInterval(pulse);
    });
  }
  return { ask: askIfAlive, askUnlessHung, stop };
}
