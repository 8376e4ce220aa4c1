// Lets a new build in: at the home page, or at once if this one cannot start.

import { here, ROOT } from "../lib/address.js";

export const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

export const isInstalled = () => Boolean(workers?.controller);

export const registration = async () => {
  const found = await workers?.getRegistration(ROOT).catch(() => undefined);
  return found?.scope === ROOT.href ? found : undefined; // and not another app's, further up
};

/** @param {ServiceWorker | null} worker @returns {Promise<unknown>} once it is in, or has failed */
export function installing(worker) {
  return new Promise((done) => {
    const look = () => worker?.state === "installing" || worker?.state === "parsed" || done(null);
    worker?.addEventListener("statechange", look);
    look();
  });
}

export async function updateAtOnce() {
  const found = await registration();
  if (!found?.active) return;
  await found.update().catch(() => {});
  await installing(found.installing);
  if (!found.waiting) return;
  workers?.addEventListener("controllerchange", () => location.reload());
  found.waiting.postMessage("take over");
}

/** @param {() => boolean} hasGames whether this is the tab that plays */
export function followUpdates(hasGames) {
  let wasInstalled = isInstalled();
  let isOutdated = false;
  const isAtRest = () => !hasGames() || here().path === "/";

  async function update() {
    if (isOutdated) return location.reload();
    const waiting = (await registration())?.waiting;
    if (hasGames() && isAtRest()) waiting?.postMessage("take over");
  }

  workers?.addEventListener("controllerchange", () => {
    isOutdated = wasInstalled;
    wasInstalled = true;
    if (isOutdated && isAtRest()) location.reload();
  });
  addEventListener("screen", update);
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await registration())?.update().catch(() => {});
  });
}
