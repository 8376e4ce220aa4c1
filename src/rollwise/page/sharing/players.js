// Who is at the table: the tally of wins, a way to leave, and for its creator, seats to hand on.

/** @import { Game } from "../table/game.js" */
/** @import { PlayerView as Player } from "../net/types.js" */

import { confirmed, onSubmit, openDialog } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { drawMark } from "../lib/player.js";
import { counted, tally } from "../lib/words.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { renameSeat, seatLatecomer } from "./latecomers.js";
import { depart, sendAway, watchers } from "./member.js";
import { drawLink } from "./qr-code.js";
import { open as sitOut } from "./sit-out.js";

/** @param {Game} game */
export function open(game) {
  const { sharing, hints, finished } = game.view;
  const { creator, at_table, home_seats } = game.view.viewer;

  /** @param {string} text @param {string} label @param {() => unknown} action */
  function button(text, label, action) {
    const made = make("button", { type: "button", class: "plain", "aria-label": label }, text);
    made.addEventListener("click", () => {
      dialog.close();
      action();
    });
    return made;
  }

  /** @param {Player} player @param {number} seat */
  function drawPlayer(player, seat) {
    const { name, total, wins, left, may_leave, may_hand_over, may_rename, bot, stand_in } = player;
    const { players, own_seats } = game.view;
    const { home_seats } = game.view.viewer;
    const hasTally = players.some((each) => each.wins);
    const won = `${tally(wins)} ${wins > 0 && wins <= 1 ? "win" : "wins"}`;
    const facts = [
      bot && `${bot} computer${stand_in ? ", standing in" : ""}`,
      sharing && own_seats.includes(seat) && "on this device",
      counted(total, "point"),
      hasTally && won,
      left && "left the game",
    ];
    const aside = make("p", { class: "aside" }, facts.filter(Boolean).join(" · "));
    const item = make("li", {}, make("div", {}, make("b", {}, drawMark(seat, bot), name), aside));
    if (creator && may_rename)
      item.append(button("Rename", `Rename: ${name}`, () => renameSeat(game, seat)));
    if (creator && may_hand_over) {
      item.append(button("Hand over", `Hand over: ${name}`, () => handOver(game, seat)));
    }
    if (game.undecided.includes(seat)) {
      item.append(button("Sit out", `Sit out: ${name}`, () => sitOut(game, [seat])));
    } else if (may_leave && home_seats.includes(seat)) {
      item.append(button("Leave", `Leave: ${name}`, () => leave(game, seat)));
    }
    return item;
  }

  /** @param {{id: number, name: string, creator: boolean}} member */
  function drawWatcher(member) {
    const { id, name } = member;
    const aside = make("p", { class: "aside" }, "watching");
    const item = make("li", {}, make("div", {}, make("b", {}, name), aside));
    if (member.creator) return item;
    if (creator)
      item.append(button("Send away", `Send away: ${name}`, () => sendAway(game, member)));
    if (id === game.view.viewer.device)
      item.append(button("Leave", "Leave the table", () => depart(game)));
    return item;
  }

  const content = new DocumentFragment();
  const list = make("ul", { class: "roster-list" });
  const body = content.appendChild(make("div", { class: "body", tabindex: "0" }, list));
  if (sharing) {
    body.append(
      make(
        "p",
        { class: "aside" },
        hints ? "Hints are on at this table." : "Hints are off at this table.",
      ),
    );
  }
  if (sharing && creator)
    content.append(
      make(
        "footer",
        {},
        button("Show the link", "Show the link", () => showLink(game)),
      ),
    );
  if (creator && game.view.game.has_room)
    content.append(
      make(
        "footer",
        {},
        button("Seat a latecomer", "Seat a latecomer", () => seatLatecomer(game)),
      ),
    );
  if (sharing && finished && at_table && !creator && home_seats.length)
    content.append(
      make(
        "footer",
        {},
        button("Leave the table", "Leave the table", () => depart(game)),
      ),
    );
  const dialog = openDialog("Players", content);
  keepFresh(
    dialog,
    game,
    (view) => [view.players, view.company],
    () => {
      list.replaceChildren(
        ...game.view.players.map(drawPlayer),
        ...watchers(game).map(drawWatcher),
      );
    },
  );
}

/** Draw now, and again whenever that part of the view changes while the dialog is open.
 * @param {HTMLDialogElement} dialog @param {Game} game
 * @param {(view: Game["view"]) => unknown} part @param {() => unknown} draw */
function keepFresh(dialog, game, part, draw) {
  let drawn = "";
  function check() {
    const was = drawn;
    drawn = JSON.stringify(part(game.view));
    if (drawn !== was) draw();
  }
  check();
  game.views.addEventListener("view", check);
  dialog.addEventListener("close", () => game.views.removeEventListener("view", check));
}

/** @param {Game} game */
async function showLink(game) {
  const link = await call("invite", { id: game.view.id }).catch(report);
  const words = make("p", {}, "Whoever opens this can watch, and you can hand them a seat.");
  if (link) openDialog("The table’s link", make("div", { class: "body" }, words, drawLink(link)));
}

/** @param {Game} game @param {number} seat */
function handOver(game, seat) {
  const { id, players } = game.view;
  const form = find(template("hand-over"), "form");
  const choice = /** @type {HTMLSelectElement} */ (find(form, "select"));
  choice.append(template("levels"));
  choice.value = "regular";
  const devices = make("optgroup", { label: "Devices" });
  choice.prepend(devices);

  async function listDevices() {
    const takers = (await call("seat_takers", { id }).catch(report)) ?? [];
    const { company } = game.view;
    const { device: own_device } = game.view.viewer;
    const theirs = company.findLast(({ name }) => name === players[seat].name)?.id ?? own_device;
    const chosen = players[seat].bot && !devices.children.length ? String(theirs) : choice.value;
    const others = takers.filter(({ device }) => device !== players[seat].device);
    devices.replaceChildren(
      ...others.map(({ device, label }) => new Option(label, String(device))),
    );
    choice.value = chosen;
  }

  write(form, "label span", `Who plays for ${players[seat].name}?`);
  onSubmit(form, async () => {
    const to = Number(choice.value) ? { device: Number(choice.value) } : { bot: choice.value };
    game.accept(await call("hand_over", { id, seat, ...to }));
    dialog.close();
  });
  const dialog = openDialog("Hand the seat over", form);
  keepFresh(dialog, game, (view) => view.company, listDevices);
}

/** @param {Game} game @param {number} seat */
async function leave(game, seat) {
  const { name } = game.view.players[seat];
  const text = `${name} will take no more turns and cannot rejoin this game. The rest play on.`;
  if (await confirmed({ title: "Leave the game?", text, yes: "Leave", no: "Stay" })) {
    game.send("leave", { seat });
  }
}
