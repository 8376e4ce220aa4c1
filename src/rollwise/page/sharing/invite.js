// Lays a table for friends, and first opens Rollwise to the network if its owner agrees.

/** @import { RulesView as Rules, SentEntrant as Entrant } from "../net/types.js" */

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, template } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { notify } from "../lib/notices.js";
import { go } from "../lib/router.js";
import { call } from "../net/transport.js";

/** @param {Rules} rules @param {Entrant[]} listed who stay, with the first person as the host
 * @param {string} [typed] the name that is offered @param {string} [replaces] */
export async function open(rules, listed, typed, replaces) {
  const [reach, home] = await Promise.all([call("reach", {}), call("home", {})]);
  // Friends may be waiting there, so a second lobby would strand them.
  const lobby = home.unfinished.find(
    (game) => game.lobby && game.creator && game.game === rules.handle,
  );
  if (lobby && reach.open)
    return go(`/games/${lobby.id}`).then(() => notify(say("Your table is still open.")));
  const form = find(template("invite"), "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  const first = listed.find(({ bot }) => !bot);
  const known = listed.length > 1 && !first?.stock_kind && first?.name;
  field.value = typed ?? (known || home.own_name) ?? "";
  if (!reach.open) find(form, ".body").append(template("opening"));
  // Translators: "open" is to let other devices on the network connect.
  find(form, ".primary").textContent = reach.open ? say("Invite") : say("Open and invite");
  onSubmit(form, async () => {
    const name = field.value.trim();
    if (!name) return say("Type the name that your friends know you by.");
    if (!reach.open) await call("open_network", { lan: true });
    const view = await call("start_game", {
      game: rules.handle,
      players: [
        { name },
        ...listed.filter(
          (each) => each !== first && each.name?.toLowerCase() !== name.toLowerCase(),
        ),
      ],
      shared: true,
      replaces,
    });
    await go(`/games/${view.id}`, { replace: Boolean(replaces) });
  });
  openDialog(say("Invite friends"), form);
  field.focus();
}
