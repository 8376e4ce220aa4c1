// Who came where: at a table, or in a match.

import { find, make, template } from "../lib/dom.js";
import { tally } from "../lib/figures.js";
import { showScrolling } from "../lib/fit.js";
import { say } from "../lib/messages.js";
import { drawMark } from "../lib/player.js";
import { refill } from "../lib/refill.js";

/**
 * @typedef {object} Standing
 * @property {number} column which gives their colour
 * @property {string} name
 * @property {number | string | null} place
 * @property {number | null} total
 * @property {string[]} [marks]
 * @property {string} [praise]
 * @property {string | null} [bot]
 * @property {number} [wins]
 */

export function buildStandings() {
  const place = find(template("standings"), ".standings-place");
  showScrolling(find(place, ".standings"), place);
  find(place, ".standings").tabIndex = 0; // it can scroll, so the keyboard must reach it
  return place;
}

/** @param {HTMLElement} place @param {Standing[]} rows the winner first */
export function drawStandings(place, rows) {
  place.hidden = !rows.length;
  const isMatch = rows[0]?.wins === undefined;
  find(place, ".wins").hidden = isMatch;
  find(place, ".standings").ariaLabel = isMatch ? say("Standings") : say("Final standings");
  refill(find(place, "tbody"), rows, (row) => {
    const { column, name, place, total, marks = [], praise, bot = null, wins } = row;
    const isShared = rows.filter((other) => other.place === place).length > 1;
    const tags = marks.map((mark) => make("small", {}, mark));
    if (praise) tags.push(make("small", { class: "praise" }, praise));
    return make(
      "tr",
      { class: place === 1 ? "winner" : "" },
      make("td", {}, typeof place === "number" && isShared ? `${place}=` : String(place ?? "–")),
      make("th", { scope: "row" }, drawMark(column, bot), name, ...tags.flatMap((t) => [" ", t])),
      make("td", { class: "counts" }, String(total ?? "–")),
      wins === undefined ? "" : make("td", {}, tally(wins)),
    );
  });
}
