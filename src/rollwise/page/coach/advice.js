// What hints, the Advisor, reviews and practice have in common.

/** @import { RulesView as Rules, SideView as Side } from "../net/types.js" */

import { make } from "../lib/dom.js";

export const WARMING = "The coach is getting this game ready. That takes a few seconds.";
export const WARMING_POLL_MS = 300;

const ENDINGS_SHOWN = 5;

/** @param {number} cost */
export function costInFigures(cost) {
  return cost < 0.05 ? "under 0.1" : cost.toFixed(1);
}

/** Two moves side by side. @param {Side[]} sides @param {Rules} rules */
export function drawSides(sides, rules) {
  const percent = (share = 0) => (share < 0.005 ? "–" : `${Math.round(100 * share)}%`);
  /** @param {string} name @param {(side: Side) => string} read */
  const line = (name, read, kind = "") =>
    make(
      "tr",
      { class: kind },
      make("th", { scope: "row" }, name),
      ...sides.map((side) => make("td", {}, read(side))),
    );
  const likeliest = (/** @type {string} */ key) =>
    Math.max(...sides.map(({ endings }) => endings[key] ?? 0));
  const rows = rules.categories
    .filter(({ key }) => likeliest(key) >= 0.02)
    .sort((a, b) => likeliest(b.key) - likeliest(a.key))
    .slice(0, ENDINGS_SHOWN);
  const headings = ["On average", ...sides.map(({ label }) => label)];
  return make(
    "table",
    { class: "sides", "aria-label": "The two moves" },
    make(
      "thead",
      {},
      make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text))),
    ),
    make(
      "tbody",
      {},
      line("Points this turn", ({ now }) => now.toFixed(1)),
      line("Points later", ({ later }) => later.toFixed(1)),
      line("In all", ({ value }) => value.toFixed(1), "whole"),
      sides[0].bonus === null
        ? ""
        : line("Chance of the bonus", ({ bonus }) => percent(bonus ?? 0)),
      ...rows.map(({ key, name }) =>
        line(`Ends in ${name}`, ({ endings }) => percent(endings[key])),
      ),
    ),
  );
}

/** The same, folded away until it is asked for. @param {Side[]} sides @param {Rules} rules */
export function offerSides(sides, rules) {
  if (sides.length < 2) return "";
  return make(
    "details",
    { class: "folded" },
    make("summary", {}, "Compare the two moves"),
    drawSides(sides, rules),
  );
}
