// The dialog that says who plays and who starts.

/** @import { Entrant, RulesView as Rules, Switch, View } from "../net/types.js" */

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { dialogIn } from "../lib/lazy.js";
import { notify } from "../lib/notices.js";
import { go } from "../lib/router.js";
import { call } from "../net/transport.js";
import { openHouseRules } from "./house-rules.js";

const showInvite = dialogIn("sharing", () => import("../sharing/invite.js"));

/** @param {Rules} rules @param {Entrant[]} seated
 * @param {{untouched?: View, real?: boolean, houseRules?: {switches: Switch[], changed: () => void}}} more
 *   `untouched` is a table not yet rolled on, which the new one replaces */
export function open(rules, seated, { untouched, real = false, houseRules } = {}) {
  const seats = () => (untouched?.challenge ? 1 : rules.max_players);
  const form = find(template("seating"), "form");
  const list = find(form, "ol");
  const starter = /** @type {HTMLSelectElement} */ (find(form, ".starter select"));
  const inputs = () => [...list.querySelectorAll("input")];
  const levels = () => [...list.querySelectorAll("select")];
  /** A computer is named by the server, after its level. @returns {Entrant[]} */
  const entrants = () =>
    inputs().map((input, seat) =>
      input.hidden
        ? { name: null, bot: levels()[seat].value }
        : { name: input.value.trim() || input.placeholder, bot: null },
    );
  /** The starter's field, which stays theirs when an earlier seat is removed.
   * @type {HTMLInputElement | "draw" | undefined} */
  let first;

  function renumber() {
    const fields = inputs();
    for (const [seat, input] of fields.entries()) {
      input.placeholder = `Player ${seat + 1}`;
      input.setAttribute("aria-label", `Player ${seat + 1} name`);
      levels()[seat].setAttribute("aria-label", `Player ${seat + 1} level`);
      const remove = find(list.children[seat], ".remove");
      remove.setAttribute("aria-label", `Remove player ${seat + 1}`);
      remove.hidden = fields.length === 1;
    }
    starter.replaceChildren(
      ...entrants().map(({ name, bot }, seat) =>
        make("option", { value: String(seat) }, name ?? `Computer: ${bot}`),
      ),
      make("option", { value: "draw" }, "Draw for it"),
    );
    starter.value =
      first === "draw" ? first : String(Math.max(0, fields.indexOf(first ?? fields[0])));
    find(form, ".starter").hidden = fields.length === 1;
    for (const add of [".add", ".add-computer"])
      find(form, add).hidden = fields.length >= seats() || (real && add !== ".add");
    const solo = seats() === 1;
    write(form, ".about", solo ? "Each name has a Best of its own." : "Turns follow this order.");
    find(form, ".friends").hidden = solo || real;
    write(form, ".house span", rules.house_rules.join(" · ") || "None");
    write(form, ".error", "");
  }

  /** @param {Entrant} entrant */
  function addSeat({ name, bot }) {
    const seat = find(template("seat"), "li");
    const input = /** @type {HTMLInputElement} */ (find(seat, "input"));
    const level = /** @type {HTMLSelectElement} */ (find(seat, "select"));
    level.append(template("levels"));
    input.defaultValue = name ?? "";
    input.hidden = Boolean(bot);
    level.value = bot ?? "";
    level.hidden = !bot;
    find(seat, ".remove").addEventListener("click", () => {
      seat.remove();
      renumber();
      find(form, ".add").focus();
    });
    list.append(seat);
    renumber();
    return bot ? level : input;
  }

  onSubmit(form, async () => {
    const draw = starter.value === "draw";
    const more = {
      starter: draw ? /** @type {const} */ ("draw") : Number(starter.value),
      replaces: untouched?.id,
      real,
    };
    const view = await call("start_game", { game: rules.handle, players: entrants(), ...more });
    await go(`/games/${view.id}`, { replace: Boolean(untouched) });
    if (draw && view.players.length > 1) notify(`${view.players[view.starter].name} won the draw.`);
  });

  const fields = seated.map(addSeat);
  first = inputs()[untouched?.starter ?? 0];
  renumber();
  list.addEventListener("input", renumber);
  starter.addEventListener("change", () => {
    first = starter.value === "draw" ? "draw" : inputs()[Number(starter.value)];
  });
  find(form, ".add").addEventListener("click", () => addSeat({ name: "", bot: null }).focus());
  find(form, ".add-computer").addEventListener("click", () =>
    addSeat({ name: null, bot: "regular" }).focus(),
  );
  find(form, ".invite").addEventListener("click", () => {
    dialog.close();
    const own = inputs().find((input) => !input.hidden);
    const typed = own?.value !== own?.defaultValue && own?.value.trim();
    showInvite(rules, entrants(), typed || undefined, untouched?.id);
  });
  find(form, ".house").hidden = !houseRules;
  let switches = houseRules?.switches ?? [];
  find(form, ".house button").addEventListener("click", () =>
    openHouseRules(rules, switches, (saved) => {
      ({ rules, switches } = saved);
      renumber();
      houseRules?.changed();
    }),
  );
  const dialog = openDialog(`Who is playing ${rules.name}?`, form);
  fields[0].focus();
  inputs()[0].select();
  call("home", {}).then(
    (home) =>
      find(form, "datalist").append(...home.names.map((value) => make("option", { value }))),
    () => {}, // the names are only suggestions
  );
}
