// A player's mark: their colour, and a chip in place of the dot for a computer.

import { drawIcon, make } from "./dom.js";
import { say } from "./messages.js";

/** @param {number} seat */
export const colourOf = (seat) => `seat-${seat % 8}`;

/** @param {number} seat @param {string | null} bot */
export function drawMark(seat, bot) {
  const mark = make("span", { class: `mark ${colourOf(seat)}${bot ? " computer" : ""}` });
  // Translators: the mark beside the name of a computer player.
  if (bot) Object.assign(mark, { role: "img", ariaLabel: say("computer"), title: say("Computer") });
  return mark;
}

/** @param {{hinted: boolean, retry: boolean}} [tags] */
export function drawTags(tags) {
  /** @param {string} icon @param {string} title */
  const drawn = (icon, title) => make("span", { class: "tagged", title }, drawIcon(icon));
  return [
    ...(tags?.hinted ? [drawn("bulb", say("hints"))] : []),
    ...(tags?.retry ? [drawn("undo", say("retry"))] : []),
  ];
}
