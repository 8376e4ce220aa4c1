// A big moment: a few words over the felt, a tune and a shower of pips. It takes no tap.

/** @import { View } from "../net/types.js" */

import { stillness } from "../lib/dice.js";
import { make } from "../lib/dom.js";
import { colourOf } from "../lib/player.js";
import { cheer } from "./sound.js";

const SHOWN_MS = 1900;
const PIPS = { pattern: 0, bonus: 10, top: 18, best: 36, win: 36 };

/** Called after every move, so that the last one's never outstays it.
 * @param {HTMLElement} place @param {View} view */
export function callOut(place, { latest: { call_out, kind: last }, finished }) {
  place.replaceChildren();
  if (!call_out) return;
  cheer(call_out.kind, last === "roll" ? 0.3 : 0);
  // At the end, the result says it.
  const words = finished ? [] : [make("b", { class: call_out.kind }, call_out.words)];
  const pips = Array.from({ length: stillness.matches ? 0 : PIPS[call_out.kind] }, drawPip);
  place.append(...pips, ...words);
  setTimeout(() => {
    for (const part of [...words, ...pips]) part.remove();
  }, SHOWN_MS);
}

/** @param {unknown} _ @param {number} number */
function drawPip(_, number) {
  const pip = make("i", { class: colourOf(number) });
  pip.style.setProperty("--across", `${(Math.random() - 0.5) * 22}rem`);
  pip.style.setProperty("--up", `${-2 - Math.random() * 11}rem`);
  return pip;
}
