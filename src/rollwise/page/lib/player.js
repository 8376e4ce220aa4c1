// A player's mark: their colour, and a chip in place of the dot for a computer.

import { make } from "./dom.js";

/** @param {number} seat */
export const colourOf = (seat) => `seat-${seat % 8}`;

/** @param {number} seat @param {string | null} bot */
export function drawMark(seat, bot) {
  const mark = make("span", { class: `mark ${colourOf(seat)}${bot ? " computer" : ""}` });
  if (bot) Object.assign(mark, { role: "img", ariaLabel: "computer", title: "Computer" });
  return mark;
}
