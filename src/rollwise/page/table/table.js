// A game's address: its lobby or its table, and where a change in its company leads.

/** @import { View } from "../net/types.js" */

import { here } from "../lib/address.js";
import { closeDialogs } from "../lib/dialog-history.js";
import { fetchPart } from "../lib/lazy.js";
import { say } from "../lib/messages.js";
import { notify } from "../lib/notices.js";
import { go } from "../lib/router.js";
import { call } from "../net/transport.js";
import { Game } from "./game.js";
import { keepInStep } from "./live.js";
import { layTable } from "./screen.js";

/** @param {AbortSignal} signal @param {string} id */
export async function showTable(signal, id) {
  const game = new Game(await call("view_game", { id }));
  const { sharing, real, match } = game.view;
  const lobby =
    sharing === "lobby" && (await fetchPart("sharing", () => import("../sharing/lobby.js")));
  const entry = real && (await fetchPart("real-dice", () => import("../real-dice/entry.js")));
  const friends =
    match?.friends.length && (await fetchPart("matches", () => import("../matches/comparison.js")));
  if (signal.aborted) return;
  let before = game.view;
  const update = lobby
    ? lobby.showLobby(game)
    : layTable(game, signal, entry || undefined, friends || undefined);
  game.onChange = (moved) => {
    if (signal.aborted) return;
    const [was, { view }] = [before, game];
    before = view;
    const isRematch = view.game.rematch && !was.game.rematch && view.viewer.at_table;
    if (isRematch && !hasLeft(view)) {
      go(`/games/${view.game.rematch}`).then(() => notify(say("A rematch has begun.")));
    } else if (screenOf(view) !== screenOf(was)) {
      const hasStarted = was.sharing === "lobby" && view.sharing !== "lobby";
      go(here().path).then(() => hasStarted && view.latest.news && notify(view.latest.news));
    } else {
      if (isRematch)
        notify(say("A rematch has begun without you, as you left this game."), { lasting: true });
      tellOfSeats(was, view);
      update(moved);
    }
  };
  game.onGone = () => signal.aborted || go(here().path);
  keepInStep(game, signal);
}

/** @param {View} view */
function screenOf({ sharing, viewer, match }) {
  if (match?.friends.length) return "match";
  if (sharing !== "lobby") return "table";
  return viewer.creator ? "own lobby" : "lobby";
}

/** @param {View} view */
function hasLeft({ viewer: { home_seats }, players }) {
  return home_seats.length > 0 && home_seats.every((seat) => players[seat].left);
}

/** @param {View} was @param {View} view */
function tellOfSeats(was, view) {
  const hasFewer = view.own_seats.length < was.own_seats.length;
  if (view.sharing === "lobby") {
    if (hasFewer) notify(say("You have no seat now, but can watch."));
  } else if (view.players.length < was.players.length) {
    const gone = was.players.find(({ name }) => !view.players.some((each) => each.name === name));
    // What is open may name a seat by its number, which is now another's.
    closeDialogs();
    if (gone) notify(say("{name} is sitting out.", { name: gone.name }));
  } else if (view.players.length > was.players.length) {
    if (view.latest.news) notify(view.latest.news);
  } else if (hasFewer && view.viewer.home_seats.length === was.viewer.home_seats.length) {
    notify(say("Your seat was handed over."));
  }
}
