// Starts a worker, and notices if the browser ends it.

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
    worker.terminate();
    hangUp(new Stopped());
  }
  function die() {
    if (!isAlive) return;
    stop();
    onDeath();
  }
  worker.onerror = (event) => event instanceof ErrorEvent || die(); // its script did not load
  /** @type {typeof ask} */
  const askIfAlive = (...given) => (isAlive ? ask(...given) : Promise.reject(new Stopped()));
  return { ask: askIfAlive, stop };
}
