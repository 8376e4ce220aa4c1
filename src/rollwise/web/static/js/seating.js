// The dialog that says who plays and who starts.

/** @import { Rules, View } from "./types.js" */

import { getHome, Refusal, startGame } from "./api.js";
import { openDialog } from "./dialog.js";
import { find, make, template, write } from "./dom.js";
import { notify } from "./notices.js";
import { once } from "./presses.js";
import { go } from "./router.js";

/** @param {number} most @param {number} seated */
export function seatingLabel(most, seated) {
  if (most === 1) return "Change player";
  return seated === 1 ? "Add players" : "Change players";
}

/** @param {Rules} rules @param {string[]} seated
 * @param {View} [untouched] a table not yet rolled on, which the new one replaces */
export function openSeating(rules, seated, untouched) {
  const form = find(template("seating"), "form");
  const list = find(form, "ol");
  const starter = /** @type {HTMLSelectElement} */ (find(form, "select"));
  const inputs = () => [...list.querySelectorAll("input")];
  const names = () => inputs().map((input) => input.value.trim() || input.placeholder);
  /** The starter's field, which stays theirs when an earlier seat is removed.
   * @type {HTMLInputElement | "draw" | undefined} */
  let first;

  function renumber() {
    const fields = inputs();
    for (const [seat, input] of fields.entries()) {
      input.placeholder = `Player ${seat + 1}`;
      input.setAttribute("aria-label", `Player ${seat + 1} name`);
      const remove = find(list.children[seat], ".remove");
      remove.setAttribute("aria-label", `Remove player ${seat + 1}`);
      remove.hidden = fields.length === 1;
    }
    starter.replaceChildren(
      ...names().map((name, seat) => make("option", { value: String(seat) }, name)),
      make("option", { value: "draw" }, "Draw for it"),
    );
    starter.value =
      first === "draw" ? first : String(Math.max(0, fields.indexOf(first ?? fields[0])));
    find(form, ".starter").hidden = fields.length === 1;
    find(form, ".add").hidden = fields.length >= rules.max_players;
    write(form, ".error", "");
  }

  /** @param {string} name */
  function addSeat(name) {
    const seat = find(template("seat"), "li");
    const input = /** @type {HTMLInputElement} */ (find(seat, "input"));
    input.value = name;
    find(seat, ".remove").addEventListener("click", () => {
      seat.remove();
      renumber();
      find(form, ".add").focus();
    });
    list.append(seat);
    renumber();
    return input;
  }

  const start = once(async () => {
    const draw = starter.value === "draw";
    try {
      const more = {
        starter: draw ? starter.value : Number(starter.value),
        replaces: untouched?.id,
      };
      const view = await startGame(rules.key, names(), more);
      await go(`/games/${view.id}`, { replace: Boolean(untouched) });
      if (draw && view.players.length > 1)
        notify(`${view.players[view.starter].name} won the draw.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      write(form, ".error", error.message);
    }
  });

  const fields = seated.map(addSeat);
  first = fields[untouched?.starter ?? 0];
  renumber();
  const solo = rules.max_players === 1;
  write(form, ".aside", solo ? "Each name has a Best of its own." : "Turns follow this order.");
  list.addEventListener("input", renumber);
  starter.addEventListener("change", () => {
    first = starter.value === "draw" ? "draw" : inputs()[Number(starter.value)];
  });
  find(form, ".add").addEventListener("click", () => addSeat("").focus());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  openDialog(`Who is playing ${rules.name}?`, form);
  fields[0].focus();
  fields[0].select();
  getHome().then(
    (home) =>
      find(form, "datalist").append(...home.names.map((value) => make("option", { value }))),
    () => {}, // the names are only suggestions
  );
}
