// The review's chart of chances, turn by turn, and its turning point.

/** @import { PlayerView as Player, Swings } from "../net/types.js" */

import { Chart } from "../lib/chart.js";
import { find, write } from "../lib/dom.js";

/** @param {HTMLElement} card
 * @returns {(swings: Swings | null, seat: number, player: Player) => void} draws one player's line */
export function chartSwings(card) {
  const chart = new Chart(find(card, ".chart"));
  return (swings, seat, { name, is_you }) => {
    card.hidden = !swings;
    if (!swings) return;
    const { prize, turns, turning, by_seat } = swings;
    find(card, ".key").hidden = turns.every((turn) => turn.exact);
    const title = is_you
      ? `Your chance of ${prize}, by round`
      : `${name}’s chance of ${prize}, by round`;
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
