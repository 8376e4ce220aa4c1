// What the table's hint and the Advisor have in common.

/** @import { Option } from "./types.js" */

import { make } from "./dom.js";

export const WARMING = "The coach is solving this game. That takes a few seconds.";
export const WARMING_POLL_MS = 300;

/** @param {number} cost */
export function costInWords(cost) {
  return cost < 0.05 ? "under 0.1 points" : `${cost.toFixed(1)} points`;
}

/** @param {Option} option */
export function drawOption({ label, cost, chance }) {
  const verdict = chance ?? (cost ? `${costInWords(cost)} worse` : "just as good");
  return make("li", {}, make("span", {}, label), " ", make("span", { class: "cost" }, verdict));
}
