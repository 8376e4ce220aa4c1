// One tab has the games at a time. Any other offers to take them over.

import { ROOT } from "../lib/address.js";
import { find } from "../lib/dom.js";

const LOCK = `rollwise ${ROOT.pathname}`;
const RELOAD_MS = 700; // for which a page that is being reloaded may still hold the lock

/** @param {() => void} onGain @param {() => void} onLoss
 * @returns {() => void} call it on finding that another tab has the games after all */
export function claimGames(onGain, onLoss) {
  const offer = find(document, "#other-tab");
  /** @type {(() => void) | undefined} */
  let release;

  /** @param {boolean} isElsewhere */
  function show(isElsewhere) {
    offer.hidden = !isElsewhere;
    find(document, "#screen").hidden = isElsewhere;
    if (!isElsewhere) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    find(offer, "h1").focus();
  }

  function lose() {
    release?.();
    release = undefined;
    onLoss();
    show(true);
  }

  /** @param {LockOptions} how */
  async function claim(how) {
    if (release) return;
    let held = false;
    const hold = () =>
      new Promise((resolve) => {
        held = true;
        release = () => resolve(null);
        show(false);
        onGain();
      });
    try {
      await navigator.locks.request(LOCK, how, hold);
    } catch (error) {
      const isTaken = error instanceof DOMException && /Abort|Timeout/.test(error.name);
      // Over plain HTTP there are no locks. Storage then refuses the tab that came first.
      if (!isTaken) hold();
      else if (held || !release) lose();
    }
  }

  const ask = () => claim({ signal: AbortSignal.timeout(RELOAD_MS) });
  find(offer, "button").addEventListener("click", () => claim({ steal: true }));
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  ask();
  return lose;
}
