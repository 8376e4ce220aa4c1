// The dialog that gives a seat to a computer, or to another device.

/** @import { Game } from "../table/game.js" */

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, make, template } from "../lib/dom.js";
import { levelOptions } from "../lib/levels.js";
import { say } from "../lib/messages.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { keepFresh } from "./keep-fresh.js";

/** @param {Game} game @param {number} seat */
export function handOver(game, seat) {
  const { id } = game.view;
  const player = game.view.players[seat];
  const form = find(template("hand-over"), "form");
  const choice = make("select");
  const question = say("Who plays for {name}?", { name: player.name });
  find(form, ".body").prepend(make("label", { class: "named" }, question, " ", choice));
  const devices = make("optgroup", { label: say("Devices") });
  choice.append(devices, ...levelOptions(game.view.rules));

  async function listDevices() {
    const takers = (await call("seat_takers", { id }).catch(report)) ?? [];
    const { company, viewer } = game.view;
    const theirs =
      company.findLast(({ name }) => name === player.entrant.name)?.id ?? viewer.device;
    const chosen = player.bot && !devices.children.length ? String(theirs) : choice.value;
    const others = takers.filter(({ device }) => device !== player.device);
    devices.replaceChildren(
      ...others.map(({ device, label }) => new Option(label, String(device))),
    );
    choice.value = chosen;
  }

  onSubmit(form, async () => {
    const to = Number(choice.value) ? { device: Number(choice.value) } : { bot: choice.value };
    game.accept(await call("hand_over", { id, seat, ...to }));
    dialog.close();
  });
  const dialog = openDialog(say("Hand the seat over"), form);
  keepFresh(dialog, game, (view) => view.company, listDevices);
}
