// Passing messages, for the eye and for screen readers.

import { find, make } from "./dom.js";

const NOTICE_MS = 3500;
let timer = 0;

/** @param {string} text @param {{lasting?: boolean}} options */
export function notify(text, { lasting = false } = {}) {
  clearNotice();
  find(document, "#notice").append(make("p", {}, text));
  if (!lasting) timer = setTimeout(clearNotice, NOTICE_MS);
}

export function clearNotice() {
  clearTimeout(timer);
  find(document, "#notice").replaceChildren();
}

export const clearAnnouncement = () => find(document, "#announcer").replaceChildren();

/** A new node each time, so that the same words twice are read twice. @param {string | Node} text */
export function announce(text) {
  find(document, "#announcer").replaceChildren(make("p", {}, text));
}
