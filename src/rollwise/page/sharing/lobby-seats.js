// The lobby's list of seats and watchers.

/** @import { Game } from "../table/game.js" */
/** @import { SentPlace as Place, View } from "../net/types.js" */

import { find, template, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { sendAway, watchers } from "./member.js";

/** @typedef {(change: (places: Place[]) => unknown) => unknown} Arrange */

/** Seats move, so a player is found again by their stored name.
 * @param {View} view @param {string | null} stored */
export const seatOf = ({ players }, stored) =>
  players.findIndex(({ entrant }) => entrant.name === stored);

/** @param {Game} game @param {boolean} byDraw @param {Arrange} arrange */
export function drawSeats(game, byDraw, arrange) {
  return [
    ...game.view.players.map((_, seat) => drawSeat(game, seat, byDraw, arrange)),
    ...watchers(game).map((member) => drawWatcher(game, member, arrange)),
  ];
}

/** @param {Game} game @param {number} seat @param {boolean} byDraw @param {Arrange} arrange */
function drawSeat(game, seat, byDraw, arrange) {
  const { players, starter, viewer } = game.view;
  const { name, entrant } = players[seat];
  const item = find(template("lobby-seat"), "li");
  // Translators: beside the name of the player who has the first turn.
  const starts = seat === starter && !byDraw && say("starts");
  write(item, "b", name);
  write(item, ".aside", [whereIs(game.view, seat), starts].filter(Boolean).join(" · "));
  /** Each tool's kind and label, whether it can be used, and its step; none takes the seat away.
   * @type {[string, string, boolean, number?][]} */
  const tools = [
    ["up", say("Move {name} up", { name }), seat > 0, -1],
    ["down", say("Move {name} down", { name }), seat < players.length - 1, 1],
    ["remove", say("Remove {name}", { name }), players.length > 1],
  ];
  for (const [kind, label, isPossible, step] of tools) {
    const tool = find(item, `.${kind}`);
    tool.hidden = !viewer.creator;
    tool.dataset.key = `${kind} ${entrant.name}`;
    tool.toggleAttribute("disabled", !isPossible);
    tool.setAttribute("aria-label", label);
    tool.addEventListener("click", () =>
      arrange((places) => {
        const from = seatOf(game.view, entrant.name);
        const taken = from < 0 ? [] : places.splice(from, 1);
        if (step) places.splice(Math.max(0, from + step), 0, ...taken);
      }),
    );
  }
  return item;
}

/** @param {View} view @param {number} seat */
function whereIs({ players, company, viewer }, seat) {
  const { bot, device, entrant } = players[seat];
  const name = company.find(({ id }) => id === device)?.name ?? "";
  if (bot) return say("computer");
  // Translators: where a player plays from, as are "own device" and "with {name}".
  if (device === viewer.device) return say("this device");
  return name === entrant.name ? say("own device") : say("with {name}", { name });
}

/** @param {Game} game @param {View["company"][number]} member @param {Arrange} arrange */
function drawWatcher(game, member, arrange) {
  const { id, name } = member;
  const item = find(template("lobby-watcher"), "li");
  const [seat, remove] = [find(item, ".plain"), find(item, ".remove")];
  write(item, "b", name);
  seat.hidden = remove.hidden = !game.view.viewer.creator;
  // Translators: give a seat to someone who is watching.
  seat.setAttribute("aria-label", say("Seat {name}", { name }));
  seat.dataset.key = `seat ${id}`;
  seat.addEventListener("click", () => arrange((places) => places.push({ name, device: id })));
  remove.setAttribute("aria-label", say("Send away: {name}", { name }));
  remove.dataset.key = `send away ${id}`;
  remove.toggleAttribute("disabled", member.creator);
  remove.addEventListener("click", () => sendAway(game, member));
  return item;
}
