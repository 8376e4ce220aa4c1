// Who is at the table: the tally of wins, a way to leave, and for its creator, seats to hand on.

/** @import { Game } from "../table/game.js" */
/** @import { PlayerView as Player, View } from "../net/types.js" */

import { confirmed, openDialog } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { tally } from "../lib/figures.js";
import { levelLabels } from "../lib/levels.js";
import { plural, say } from "../lib/messages.js";
import { drawMark } from "../lib/player.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { handOver } from "./hand-over.js";
import { keepFresh } from "./keep-fresh.js";
import { renameSeat, seatLatecomer } from "./latecomers.js";
import { depart, sendAway, watchers } from "./member.js";
import { drawLink } from "./qr-code.js";
import { open as sitOut } from "./sit-out.js";

/** @param {Game} game */
export function open(game) {
  const content = template("players");
  find(content, ".body").tabIndex = 0; // so that the arrow keys scroll it
  const dialog = openDialog(say("Players"), content);
  // Each button leads to another dialog, in place of this one.
  dialog.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest(".plain") && dialog.close(),
    { capture: true },
  );
  find(dialog, ".show-link").addEventListener("click", () => showLink(game));
  find(dialog, ".latecomer").addEventListener("click", () => seatLatecomer(game));
  find(dialog, ".depart").addEventListener("click", () => depart(game));
  keepFresh(
    dialog,
    game,
    (view) => [view.players, view.company, view.finished],
    () => draw(dialog, game),
  );
}

/** @param {HTMLElement} dialog @param {Game} game */
function draw(dialog, game) {
  const { sharing, hints, finished, players } = game.view;
  const { creator, at_table, home_seats } = game.view.viewer;
  find(dialog, "ul").replaceChildren(
    ...players.map((_, seat) => drawPlayer(game, seat)),
    ...watchers(game).map((member) => drawWatcher(game, member)),
  );
  const rule = hints ? say("Hints are on at this table.") : say("Hints are off at this table.");
  write(dialog, ".hints", rule).hidden = !sharing;
  const offered = {
    ".show-link": sharing && creator,
    ".latecomer": creator && game.view.game.has_room,
    ".depart": sharing && finished && at_table && !creator && home_seats.length,
  };
  for (const [button, isOffered] of Object.entries(offered))
    find(dialog, button).hidden = !isOffered;
  find(dialog, "footer").hidden = !Object.values(offered).some(Boolean);
}

/** @param {Game} game @param {number} seat */
function drawPlayer(game, seat) {
  const { name, bot, may_leave, may_hand_over, may_rename } = game.view.players[seat];
  const { creator, home_seats } = game.view.viewer;
  const item = drawItem(factsOf(game.view, seat), drawMark(seat, bot), name);
  const tools = find(item, ".tools");
  if (creator && may_rename) {
    const label = say("Rename: {name}", { name });
    tools.append(drawButton(say("Rename"), label, () => renameSeat(game, seat)));
  }
  if (creator && may_hand_over) {
    // Translators: let a computer or another device play this player's seat.
    const label = say("Hand over: {name}", { name });
    tools.append(drawButton(say("Hand over"), label, () => handOver(game, seat)));
  }
  if (game.undecided.includes(seat)) {
    // Translators: take no part in this rematch.
    const label = say("Sit out: {name}", { name });
    tools.append(drawButton(say("Sit out"), label, () => sitOut(game, [seat])));
  } else if (may_leave && home_seats.includes(seat)) {
    const label = say("Leave: {name}", { name });
    tools.append(drawButton(say("Leave"), label, () => leave(game, seat)));
  }
  return item;
}

/** @param {View} view @param {number} seat */
function factsOf({ players, sharing, own_seats }, seat) {
  const { total, wins, left, bot, stand_in } = players[seat];
  const facts = [
    bot && levelLabels()[bot],
    // Translators: a computer is playing a person's seat.
    stand_in && say("standing in"),
    sharing && own_seats.includes(seat) && say("on this device"),
    plural("{count} point", "{count} points", total),
    players.some((each) => each.wins) && winsInWords(wins),
    left && say("left the game"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Player["wins"]} wins */
function winsInWords(wins) {
  const count = tally(wins);
  // Translators: {count} may be a fraction such as ½, as those who tie share a win.
  return plural("{count} win", "{count} wins", wins > 0 && wins < 1 ? 1 : wins, { count });
}

/** @param {Game} game @param {View["company"][number]} member */
function drawWatcher(game, member) {
  const { id, name } = member;
  const { creator, device } = game.view.viewer;
  const item = drawItem(say("watching"), name);
  const tools = find(item, ".tools");
  if (member.creator) return item;
  if (creator) {
    const label = say("Send away: {name}", { name });
    tools.append(drawButton(say("Send away"), label, () => sendAway(game, member)));
  }
  if (id === device)
    tools.append(drawButton(say("Leave"), say("Leave the table"), () => depart(game)));
  return item;
}

/** @param {string} facts @param {...(Node | string)} name */
function drawItem(facts, ...name) {
  const words = make("div", {}, make("b", {}, ...name), make("p", { class: "aside" }, facts));
  return make("li", {}, words, make("p", { class: "tools" }));
}

/** @param {string} text @param {string} label @param {() => unknown} action */
function drawButton(text, label, action) {
  const button = make("button", { type: "button", class: "plain", "aria-label": label }, text);
  button.addEventListener("click", action);
  return button;
}

/** @param {Game} game */
async function showLink(game) {
  const link = await call("invite", { id: game.view.id }).catch(report);
  if (!link) return;
  const about = say("Whoever opens this can watch, and you can hand them a seat.");
  const body = make("div", { class: "body" }, make("p", {}, about), drawLink(link));
  openDialog(say("The table’s link"), body);
}

/** @param {Game} game @param {number} seat */
async function leave(game, seat) {
  const { name, is_you } = game.view.players[seat];
  const text = is_you
    ? say("You will take no more turns and cannot rejoin this game. The rest play on.")
    : say("{name} will take no more turns and cannot rejoin this game. The rest play on.", {
        name,
      });
  if (await confirmed({ title: say("Leave the game?"), text, yes: say("Leave"), no: say("Stay") }))
    game.send("leave", { seat });
}
