// Where a link from another device leads: to a table, or to being paired as the owner's.

import { onSubmit } from "../lib/dialog.js";
import { find, template, write } from "../lib/dom.js";
import { listed } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { notify } from "../lib/notices.js";
import { go, mount } from "../lib/router.js";
import { call } from "../net/transport.js";

/** @param {AbortSignal} signal @param {string} kind @param {string} token */
export async function show(signal, kind, token) {
  return kind === "join" ? offerSeat(signal, token) : offerPairing(token);
}

/** @param {AbortSignal} signal @param {string} token */
async function offerSeat(signal, token) {
  const { game, players, has_room, name, id } = await call("invitation", { token });
  if (signal.aborted) return;
  if (id) return go(`/games/${id}`, { replace: true });
  const names = listed(players);
  const screen = has_room
    ? welcome(
        say("Join a game of {game}", { game }),
        say("At the table: {names}.", { names }),
        say("Take a seat"),
      )
    : welcome(
        say("Watch a game of {game}", { game }),
        say(
          "It is under way, with {names}. If one of those seats is yours, whoever set up the table can hand it to you.",
          { names },
        ),
        // Translators: a button: look on at a game.
        say("Watch"),
      );
  const field = /** @type {HTMLInputElement} */ (find(screen, "input"));
  field.value = name ?? "";
  onSubmit(find(screen, "form"), async () => {
    const view = await call("join", { token, name: field.value.trim() });
    await go(`/games/${view.id}`, { replace: true });
    if (!has_room || view.own_seats.length) return;
    notify(say("The game started while you were typing, so you are watching."), { lasting: true });
  });
  mount(screen, "Rollwise");
  field.focus();
}

/** @param {string} token */
function offerPairing(token) {
  const screen = welcome(
    // Translators: to pair a phone is to sign it in as the owner of this Rollwise.
    say("Pair this device"),
    say("It will have the owner’s games, Best and history."),
    say("Pair it"),
  );
  find(screen, "label").hidden = true;
  onSubmit(find(screen, "form"), async () => {
    await call("pair", { token });
    await go("/", { replace: true });
    notify(say("Paired. Bookmark this page to come back."));
  });
  mount(screen, "Rollwise");
  find(screen, "h1").focus();
}

/** @param {string} heading @param {string} about @param {string} action */
function welcome(heading, about, action) {
  const screen = find(template("welcome"), "main");
  write(screen, "h1", heading);
  write(screen, "p", about);
  write(screen, ".primary", action);
  return screen;
}
