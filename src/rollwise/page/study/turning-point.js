// The review's chart of chances, turn by turn, and its turning point.

/** @import { Swings } from "../net/types.js" */

import { Chart } from "../lib/chart.js";
import { find, write } from "../lib/dom.js";
import { figure } from "../lib/figures.js";
import { say } from "../lib/messages.js";

/** @param {HTMLElement} card
 * @returns {(swings: Swings | null, seat: number) => void} draws one player's line */
export function chartSwings(card) {
  const chart = new Chart(find(card, ".chart"));
  return (swings, seat) => {
    card.hidden = !swings;
    if (!swings) return;
    const { titles, turns, turning, by_seat } = swings;
    find(card, ".key").hidden = turns.every((turn) => turn.exact);
    write(card, "h2", titles[seat]);
    write(card, ".turning", by_seat[seat]);
    const points = turns.map(({ round, chances, exact }, place) => ({
      value: 100 * chances[seat],
      kind: place === turning ? "slip" : exact ? "" : "estimate",
      dot: place === turning,
      tick: round % 2 && round !== turns[place - 1]?.round ? figure(round) : "",
    }));
    // Translators: read out in place of a chart: its heading, and then a whole sentence.
    const label = say("{title}. {text}", { title: titles[seat], text: by_seat[seat] });
    chart.draw({ label, points, isChance: true });
  };
}
