/** @import { Game } from "../table/game.js" */

/** Calls `update` now, and whenever that part of the view changes while the dialog is open.
 * @param {HTMLDialogElement} dialog @param {Game} game
 * @param {(view: Game["view"]) => unknown} part @param {() => unknown} update */
export function keepFresh(dialog, game, part, update) {
  let seen = "";
  function check() {
    const was = seen;
    seen = JSON.stringify(part(game.view));
    if (seen !== was) update();
  }
  check();
  game.views.addEventListener("view", check);
  dialog.addEventListener("close", () => game.views.removeEventListener("view", check));
}
