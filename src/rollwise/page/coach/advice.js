// What the table's hint and the Advisor have in common.

/** @import { Option } from "../net/types.js" */

import { make } from "../lib/dom.js";

export const WARMING = "The coach is getting this game ready. That takes a few seconds.";
export const WARMING_POLL_MS = 300;

/** @param {number} cost */
export function costInFigures(cost) {
  return cost < 0.05 ? "under 0.1" : cost.toFixed(1);
}

/** @param {Option} option */
export function drawOption({ label, cost, chance }) {
  const verdict = chance ?? (cost ? `${costInFigures(cost)} points worse` : "just as good");
  return make("li", {}, make("span", {}, label), " ", make("span", { class: "cost" }, verdict));
}
