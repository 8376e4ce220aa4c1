// Lays a table for friends, and first opens Rollwise to the network if its owner agrees.

/** @import { RulesView as Rules } from "../net/types.js" */

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, template } from "../lib/dom.js";
import { go } from "../lib/router.js";
import { call } from "../net/transport.js";

/** @param {Rules} rules @param {string} [typed] the name that is offered @param {string} [replaces] */
export async function open(rules, typed, replaces) {
  const [reach, home] = await Promise.all([call("reach", {}), call("home", {})]);
  const form = find(template("invite"), "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  field.value = typed ?? home.own_name ?? "";
  if (!reach.open) find(form, ".body").append(template("opening"));
  find(form, ".primary").textContent = reach.open ? "Invite" : "Open and invite";
  onSubmit(form, async () => {
    const name = field.value.trim();
    if (!name) return "Type the name that your friends know you by.";
    if (!reach.open) await call("open_network", { lan: true });
    const view = await call("start_game", {
      game: rules.handle,
      players: [{ name }],
      shared: true,
      replaces,
    });
    await go(`/games/${view.id}`, { replace: Boolean(replaces) });
  });
  openDialog("Invite friends", form);
  field.focus();
}
