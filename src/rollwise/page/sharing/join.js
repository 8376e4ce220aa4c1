// Where a link from another device leads: to a table, or to being paired as the owner's.

import { onSubmit } from "../lib/dialog.js";
import { find, template, write } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { go, mount } from "../lib/router.js";
import { call } from "../net/transport.js";

/** @param {AbortSignal} signal @param {string} kind @param {string} token */
export async function show(signal, kind, token) {
  const screen = find(template("welcome"), "main");
  const form = find(screen, "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  if (kind === "join") {
    const { game, players, has_room, name, id } = await call("invitation", { token });
    if (signal.aborted) return;
    if (id) return go(`/games/${id}`, { replace: true });
    const there = new Intl.ListFormat("en").format(players);
    write(screen, "h1", has_room ? `Join a game of ${game}` : `Watch a game of ${game}`);
    write(
      screen,
      "p",
      has_room
        ? `At the table: ${there}.`
        : `It is under way, with ${there}. If one of those seats is yours, whoever set up the table can hand it to you.`,
    );
    write(form, ".primary", has_room ? "Take a seat" : "Watch");
    field.value = name ?? "";
    onSubmit(form, async () => {
      const view = await call("join", { token, name: field.value.trim() });
      await go(`/games/${view.id}`, { replace: true });
      if (has_room && !view.own_seats.length)
        notify("The game started while you were typing, so you are watching.", { lasting: true });
    });
  } else {
    write(screen, "h1", "Pair this device");
    write(screen, "p", "It will have the owner’s games, Best and history.");
    write(form, ".primary", "Pair it");
    find(form, "label").hidden = true;
    onSubmit(form, async () => {
      await call("pair", { token });
      await go("/", { replace: true });
      notify("Paired. Bookmark this page to come back.");
    });
  }
  mount(screen, "Rollwise");
  (kind === "join" ? field : find(screen, "h1")).focus();
}
