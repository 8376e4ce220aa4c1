// Changes to the seats of a game in play on one device: a latecomer, and a name put right.

/** @import { Game } from "../table/game.js" */

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, template, write } from "../lib/dom.js";
import { sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { call } from "../net/transport.js";

/** @param {Game} game @param {string} title @param {string} action @param {string} about
 * @param {(name: string) => Promise<Game["view"]>} change */
function askName(game, title, action, about, change) {
  const form = find(template("seat-name"), "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  write(form, ".aside", about);
  write(form, ".primary", action);
  onSubmit(form, async () => {
    const view = await change(field.value.trim());
    dialog.close();
    game.accept(view);
  });
  const dialog = openDialog(title, form);
  field.focus();
  return field;
}

/** @param {Game} game */
export function seatLatecomer(game) {
  askName(
    game,
    say("Seat a latecomer"),
    // Translators: "them" is one latecomer, whose name has just been typed.
    say("Seat them"),
    say("They play the turns that they missed first."),
    (name) => call("seat_latecomer", { id: game.view.id, player: { name } }),
  );
}

/** @param {Game} game @param {number} seat */
export function renameSeat(game, seat) {
  const { id, players } = game.view;
  const daily = game.view.challenge?.day;
  const about = daily
    ? say(
        "A try at Today’s dice stays its player’s, so this is only for a name with no other game.",
      )
    : say("Only this game changes.");
  const field = askName(
    game,
    say("Rename"),
    say("Rename"),
    sentences(about, say("To rename a player in all their games, use Edit players under History.")),
    (name) => call("rename_seat", { id, seat, name }),
  );
  field.value = players[seat].name;
  field.select();
}
