// Starts a worker, notices if the browser ends it, and ends it when the page is left.

import { link } from "./messages.js";

export class Stopped extends Error {}

/** @param {string} job @param {Parameters<typeof link>[1]} served
 * @param {() => void} onDeath called if it ends, unless by `stop` */
export function startWorker(job, served = {}, onDeath = () => {}) {
  const worker = new Worker(new URL(`${job}-worker.js`, import.meta.url), { type: "module" });
  let isAlive = true;
  // It holds a lock for as long as it lives, as no event tells of a worker's end.
  const alive = (/** @type {string} */ lock) => void navigator.locks?.request(lock, die);
  const { ask, hangUp } = link(worker, { ...served, alive });
  function stop() {
    isAlive = false;
    removeEventListener("pagehide", die);
    worker.terminate();
    hangUp(new Stopped());
  }
  function die() {
    if (!isAlive) return;
    stop();
    onDeath();
  }
  worker.onerror = (event) => event instanceof ErrorEvent || die(); // its script did not load
  // Safari freezes the workers of a page that it keeps for Back. One that is in the middle of a
  // transaction would then keep the next page out of storage for good.
  addEventListener("pagehide", die);
  /** @type {typeof ask} */
  const askIfAlive = (...given) => (isAlive ? ask(...given) : Promise.reject(new Stopped()));
  return { ask: askIfAlive, stop };
}
