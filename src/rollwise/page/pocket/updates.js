// Installs the site for offline use, and lets a new build in only at the home page.

import { here, ROOT } from "../lib/address.js";

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

export const isInstalled = () => Boolean(workers?.controller);

export async function install() {
  // Without it the game still plays, online.
  await workers?.register(new URL("service-worker.js", ROOT)).catch(() => {});
}

/** @param {() => boolean} hasGames whether this is the tab that plays */
export function followUpdates(hasGames) {
  let wasInstalled = isInstalled();
  let isOutdated = false;
  const registration = async () => workers?.getRegistration(ROOT).catch(() => undefined);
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
