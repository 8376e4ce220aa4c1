// A device at a shared table: its name, and its going away.

/** @import { Game } from "../table/game.js" */

import { confirmed, onSubmit, openDialog } from "../lib/dialog.js";
import { find, template } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { notify } from "../lib/notices.js";
import { go } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";

/** @param {Game} game */
export function watchers({ view }) {
  return view.company.filter((member) => member.watching);
}

/** @param {Game} game */
export function changeName(game) {
  const { id, company } = game.view;
  const { device: own_device } = game.view.viewer;
  const form = find(template("change-name"), "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  field.value = company.find((member) => member.id === own_device)?.name ?? "";
  onSubmit(form, async () => {
    game.accept(await call("change_name", { id, name: field.value.trim() }));
    dialog.close();
  });
  const dialog = openDialog(say("Change name"), form);
  field.select();
}

/** @param {Game} game */
export async function depart(game) {
  const { id } = game.view;
  const { device: own_device } = game.view.viewer;
  const text = say("The table’s link will let you back in.");
  if (await confirmed({ title: say("Leave the table?"), text, yes: say("Leave"), no: say("Stay") }))
    await goAway(game, () => call("part", { id, device: own_device ?? 0 }));
}

/** Do something that may take this device from the table, and go home if it has.
 * @param {Game} game @param {() => Promise<unknown>} leave */
export async function goAway(game, leave) {
  const { onGone } = game;
  let isGone = false;
  game.onGone = () => {
    isGone = true; // and that is no news to this device
  };
  await leave().then(() => game.refresh(), report);
  game.onGone = onGone;
  if (!isGone && game.view.viewer.at_table) return;
  await go("/", { replace: true });
  notify(say("You have left the table."));
}

/** @param {Game} game @param {{id: number, name: string}} member */
export async function sendAway(game, { id, name }) {
  const text = say("{name} will no longer see this table, unless they open its link again.", {
    name,
  });
  if (
    await confirmed({
      title: say("Send them away?"),
      text,
      yes: say("Send away"),
      no: say("Cancel"),
    })
  ) {
    await call("part", { id: game.view.id, device: id }).catch(report);
  }
}
