// Lays a table for friends, and first opens Rollwise to the network if its owner agrees.

/** @import { Entrant, Reach, Rules } from "./types.js" */

import { getHome, request, startGame } from "./api.js";
import { onSubmit, openDialog } from "./dialog.js";
import { find, template } from "./dom.js";
import { go } from "./router.js";

/** @param {Rules} rules @param {Entrant[]} seated @param {string} [replaces] */
export async function openInvite(rules, seated, replaces) {
  /** @type {[Reach, import("./types.js").Home]} */
  const [reach, home] = await Promise.all([request("GET", "/network"), getHome()]);
  const form = find(template("invite"), "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  const names = [...seated.filter(({ bot }) => !bot).map(({ name }) => name), ...home.names];
  field.value = names.find((name) => name && !/^(you|player \d+)$/i.test(name)) ?? "";
  if (!reach.open) find(form, ".body").append(template("opening"));
  find(form, ".primary").textContent = reach.open ? "Invite" : "Open and invite";
  onSubmit(form, async () => {
    const name = field.value.trim();
    if (!name) return "Type the name that your friends know you by.";
    if (!reach.open) await request("POST", "/network", { lan: true });
    const view = await startGame(rules.handle, [{ name, bot: null }], { shared: true, replaces });
    await go(`/games/${view.id}`, { replace: Boolean(replaces) });
  });
  openDialog("Invite friends", form);
  field.focus();
}
