// Says when the host cannot be reached, and tells the screen when it is back.

import { find, make } from "../lib/dom.js";

const listeners = new EventTarget();
let trouble = "";

/** Call `catchUp` whenever the screen may have missed something.
 * @param {() => void} catchUp @param {AbortSignal} signal */
export function onReturn(catchUp, signal) {
  listeners.addEventListener("return", catchUp, { signal });
}

export const catchUp = () => listeners.dispatchEvent(new Event("return"));

export const isConnected = () => !trouble;

/** @param {string} sentence empty once the host answers again */
export function setTrouble(sentence) {
  if (sentence === trouble) return;
  trouble = sentence;
  find(document, "#connection").replaceChildren(...(trouble ? [make("p", {}, trouble)] : []));
  if (!trouble) catchUp();
}

document.addEventListener("visibilitychange", () => document.hidden || catchUp());
