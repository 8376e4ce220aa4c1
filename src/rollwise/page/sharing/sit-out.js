// Declining a rematch, which seats everyone without asking.

/** @import { Game } from "../table/game.js" */

import { choose } from "../lib/dialog.js";
import { sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { call } from "../net/transport.js";
import { seatOf } from "./lobby-seats.js";
import { goAway } from "./member.js";

/** @param {Game} game @param {number[]} seats those on this device that may */
export async function open(game, seats) {
  const { id, players, viewer } = game.view;
  const isOne = seats.length === 1;
  /** @type {Record<string, string>} */
  const answers = { stay: say("Play") };
  for (const seat of seats) {
    const { name } = players[seat];
    answers[`seat ${seat}`] = isOne ? say("Sit out") : say("{name} sits out", { name });
  }
  const { name } = players[seats[0]];
  const text = sentences(
    isOne
      ? say("The others play on, and this game will not be on {name}’s record.", { name })
      : say("The others play on, and this game will not be on their record."),
    !viewer.creator &&
      viewer.home_seats.length === 1 &&
      say("You will leave the table, and its link lets you back in."),
  );
  const answer = await choose(say("Sit out?"), text, answers, "stay");
  const chosen = seats.find((seat) => answer === `seat ${seat}`);
  if (chosen === undefined) return;
  const seat = seatOf(game.view, players[chosen].entrant.name);
  if (seat >= 0) await goAway(game, () => call("decline_rematch", { id, seat }));
}
