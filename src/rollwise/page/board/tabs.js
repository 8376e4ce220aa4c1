// Where a sheet has no room for everyone, it shows one player, and these tabs say which.

/** @import { Column } from "./state.js" */

import { make, write } from "../lib/dom.js";
import { figure, inARow, signed } from "../lib/figures.js";
import { plural, say } from "../lib/messages.js";
import { colourOf, drawMark, drawTags } from "../lib/player.js";

/** @param {Column[]} columns @param {(column: number) => void} onTab */
export function buildTabs(columns, onTab) {
  const buttons = columns.map(({ name = "", bot = null, tags }, seat) => {
    const button = make(
      "button",
      { type: "button", class: colourOf(seat) },
      make("span", { class: "name" }, drawMark(seat, bot), make("span", {}, name)),
      make("span", {}, ...drawTags(tags), make("b"), " ", make("small")),
    );
    button.addEventListener("click", () => onTab(seat));
    return button;
  });
  // Translators: names a row of tabs, one for each player's score sheet.
  const label = say("Whose sheet");
  return make("div", { class: "tabs", role: "group", "aria-label": label }, ...buttons);
}

/** @param {Element} tabs @param {Column[]} columns @param {number | null} turn @param {number} shown */
export function drawTabs(tabs, columns, turn, shown) {
  for (const [seat, column] of columns.entries()) {
    const { total = 0, left, scores, fresh = [], is_behind } = column;
    const button = tabs.children[seat];
    const gain = scores[fresh[0]];
    write(button, "b", figure(total));
    const gained = typeof gain === "number" ? (gain ? signed(gain, 0) : "+0") : "";
    // Translators: after the total of a friend who has played fewer rounds, as in "47 after 3".
    const sofar = say("after {rounds}", { rounds: Object.keys(scores).length });
    write(button, "small", is_behind ? sofar : gained);
    button.ariaLabel = inARow([
      labelOf(column),
      ...drawTags(column.tags).map(({ title }) => title),
    ]);
    button.ariaPressed = String(seat === shown);
    button.classList.toggle("to-move", seat === turn);
    button.classList.toggle("left", Boolean(left));
  }
}

/** @param {Column} column */
function labelOf({ name = "", is_you, total = 0 }) {
  if (is_you) return plural("Your sheet, {count} point", "Your sheet, {count} points", total);
  return plural("Sheet of {name}, {count} point", "Sheet of {name}, {count} points", total, {
    name,
  });
}
