// The review's chart of chances, turn by turn, and its turning point.

/** @import { Swings } from "./study-types.js" */

import { Chart } from "./chart.js";
import { find, write } from "./dom.js";

/** @param {HTMLElement} card @param {Swings} swings
 * @returns {(seat: number, name: string) => void} draws one player's line */
export function chartSwings(card, { prize, turns, turning, by_seat }) {
  const chart = new Chart(find(card, ".chart"));
  find(card, ".key").hidden = turns.every((turn) => turn.exact);
  return (seat, name) => {
    const title = `${name === "You" ? "Your" : `${name}’s`} chance of ${prize}, by round`;
    write(card, "h2", title);
    write(card, ".turning", by_seat[seat]);
    const points = turns.map(({ round, chances, exact }, place) => ({
      value: 100 * chances[seat],
      kind: place === turning ? "slip" : exact ? "" : "estimate",
      dot: place === turning,
      tick: round % 2 && round !== turns[place - 1]?.round ? String(round) : "",
    }));
    chart.draw({ label: `${title}. ${by_seat[seat]}`, points, percent: true });
  };
}
