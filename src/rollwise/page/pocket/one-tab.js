// One tab has the games at a time. Any other offers to take them over.

import { isAtMatchLink, ROOT } from "../lib/address.js";
import { closeDialogs } from "../lib/dialog-history.js";
import { find } from "../lib/dom.js";

const LOCK = `rollwise ${ROOT.pathname}`;
const FLICKER_MS = 700; // a page that is being reloaded holds the lock for a moment more

/** @param {() => void} onGain @param {() => void} onLoss
 * @returns {() => void} call it on finding that another tab has the games after all */
export function claimGames(onGain, onLoss) {
  const offer = find(document, "#other-tab");
  /** @type {(() => void) | undefined} */
  let release;
  /** Our place in the queue, while another tab has them. */
  let queue = new AbortController();

  /** @param {boolean} isElsewhere */
  function show(isElsewhere) {
    offer.hidden = !isElsewhere;
    find(document, "#screen").hidden = isElsewhere;
    if (!isElsewhere) return;
    closeDialogs();
    find(offer, "h1").focus();
  }

  function lose() {
    release?.();
    release = undefined;
    onLoss();
    show(true);
  }

  /** @param {LockOptions} how @returns {Promise<boolean>} whether another tab has them */
  async function claim(how) {
    /** @type {typeof release} */
    let own;
    /** @param {unknown} lock */
    const hold = (lock) =>
      new Promise((resolve) => {
        if (!lock || release) return resolve(!release);
        own = release = () => resolve(false);
        queue.abort();
        show(false);
        onGain();
      });
    try {
      return await navigator.locks.request(LOCK, how, hold);
    } catch (error) {
      // Over plain HTTP there are no locks. Storage then refuses the tab that came first.
      if (!own && !how.signal?.aborted) hold(true);
      else if (own && own === release && error instanceof DOMException) lose();
      return false;
    }
  }

  /** Only a lock that is held is proof of another tab, and it may yet let go. */
  async function ask() {
    queue.abort();
    if (release || !(await claim({ ifAvailable: true }))) return;
    queue.abort();
    queue = new AbortController();
    setTimeout(() => release || show(true), FLICKER_MS);
    if (!document.hidden) claim({ signal: queue.signal });
  }

  find(offer, "button").addEventListener("click", () => release || claim({ steal: true }));
  document.addEventListener("visibilitychange", () => (document.hidden ? queue.abort() : ask()));
  // A friend's link opens a new tab each time, and that is where its player wants to be.
  if (isAtMatchLink() && !document.hidden) claim({ steal: true });
  else ask();
  return lose;
}
