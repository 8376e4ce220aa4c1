// Reloading, where nothing else helps: as when iOS ends Safari's network process, and a page loses
// its storage for good.

import { say } from "../lib/messages.js";
import { notify } from "../lib/notices.js";
import { isInstalled } from "./updates.js";

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** A reload that changed nothing must not lead to another. Storage cannot be asked to note that. */
let mayReload = navigation?.type !== "reload";
/** Read now, as it may be on a dialog's entry in the history, which the router steps back from. */
const hasLostMove = Boolean(history.state?.wasMoving);
history.replaceState({ ...history.state, wasMoving: false }, "");

/** Storage has worked since the last reload, so a failure now would be a new one. */
export function noteStored() {
  mayReload = true;
}

/** @param {boolean} wasMoving whether a move was lost @returns {boolean} whether it does */
export function reloadOnce(wasMoving) {
  if (!mayReload || !(isInstalled() || navigator.onLine)) return false;
  history.replaceState({ ...history.state, wasMoving }, "");
  location.reload();
  return true;
}

function tellOfLostMove() {
  if (hasLostMove) notify(say("Your last move didn’t get through. Try it again."));
}

document.addEventListener("visibilitychange", () => document.hidden && noteStored());
addEventListener("screen", tellOfLostMove, { once: true });
