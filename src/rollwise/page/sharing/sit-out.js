// Declining a rematch, which seats everyone without asking.

/** @import { Game } from "../table/game.js" */

import { choose } from "../lib/dialog.js";
import { call } from "../net/transport.js";
import { goAway } from "./member.js";

/** @param {Game} game @param {number[]} seats those on this device that may */
export async function open(game, seats) {
  const { id, players } = game.view;
  const label = (/** @type {number} */ seat) =>
    seats.length > 1 ? `${players[seat].name} sits out` : "Sit out";
  const answers = Object.fromEntries(seats.map((seat) => [`seat ${seat}`, label(seat)]));
  const whose = seats.length > 1 ? "their" : `${players[seats[0]].name}’s`;
  const isLeaving = !game.view.viewer.creator && game.view.viewer.home_seats.length === 1;
  const after = isLeaving ? " You will leave the table, and its link lets you back in." : "";
  const text = `The others play on, and this game will not be on ${whose} record.${after}`;
  const chosen = await choose("Sit out?", text, { stay: "Play", ...answers }, "stay");
  // Seats move up when an earlier one is given up, so it is found again by its name.
  const { name } = players[Number(chosen.split(" ")[1])] ?? {};
  const seat = game.view.players.findIndex((player) => player.name === name);
  if (seat >= 0) await goAway(game, () => call("decline_rematch", { id, seat }));
}
