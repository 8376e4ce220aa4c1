// What the list of lessons, a lesson and the rule card have in common.

/** @import { Lesson } from "../net/types.js" */

import { make } from "../lib/dom.js";
import { figure } from "../lib/figures.js";
import { say } from "../lib/messages.js";

/** A pip for each puzzle, and the same in words. @param {boolean[]} solved */
export function drawSolved(solved) {
  const slots = { solved: solved.filter(Boolean).length, all: solved.length };
  const pips = solved.map((isSolved) => make("i", { class: isSolved ? "on" : "" }));
  // Translators: how many of a lesson's puzzles are solved, as in "2 of 3".
  return make("span", { class: "solved" }, ...pips, say("{solved} of {all}", slots));
}

/** @param {Lesson["prices"]} prices */
export function drawPrices(prices) {
  const each = prices.map(({ row, points }) =>
    make("div", {}, make("dt", {}, row), make("dd", {}, figure(points))),
  );
  return prices.length ? make("dl", { class: "prices" }, ...each) : "";
}
