// Notices when the server goes away, says so, and tells the screen when it is back.

import { find, make } from "./dom.js";

export const LOST = `Can’t reach Rollwise. Your games are saved. ${
  /^(localhost|127\.0\.0\.1)$/.test(location.hostname)
    ? "If you closed it, start it again."
    : "Check the Wi-Fi. This page keeps trying."
}`;
const CHECK_MS = { connected: 2500, lost: 500 };
const PATIENCE_MS = 4000;

const listeners = new EventTarget();
let connected = true;
let timer = 0;

/** Call `catchUp` whenever the screen may have missed something.
 * @param {() => void} catchUp @param {AbortSignal} signal */
export function onReturn(catchUp, signal) {
  listeners.addEventListener("return", catchUp, { signal });
}

/** @param {boolean} now */
export function setConnected(now) {
  if (now === connected) return;
  connected = now;
  find(document, "#connection").replaceChildren(...(now ? [] : [make("p", {}, LOST)]));
  if (now) listeners.dispatchEvent(new Event("return"));
  else checkLater();
}

export async function checkConnection() {
  if (!document.hidden) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const health = await fetch("/api/health", { signal })
      .then((answer) => answer.json())
      .catch(() => null);
    setConnected(health?.app === "rollwise");
  }
  checkLater();
}

/** While a stream is heard from, there is no need to ask. @param {number} trustFor */
export function heardFromServer(trustFor) {
  if (connected) checkLater(trustFor);
}

function checkLater(extra = 0) {
  clearTimeout(timer);
  timer = setTimeout(checkConnection, extra + (connected ? CHECK_MS.connected : CHECK_MS.lost));
}

export function watchConnection() {
  for (const change of ["online", "offline"]) addEventListener(change, checkConnection);
  checkLater();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) listeners.dispatchEvent(new Event("return"));
  });
}
