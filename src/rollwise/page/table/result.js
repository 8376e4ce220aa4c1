// The felt once the game is over: the score or the standings, and another game.

/** @import { PlayerView as Player, View } from "../net/types.js" */

import { linkTo } from "../lib/address.js";
import { offerToCopy } from "../lib/dialog.js";
import { find, make, write } from "../lib/dom.js";
import { tally } from "../lib/words.js";

/** @param {HTMLElement} tray @param {View} view */
export function drawResult(tray, view) {
  const { id, finished, players, status, new_best, share, rematch } = view;
  const plays = view.creator || view.own_seats.length > 0;
  const solo = players.length === 1;
  find(tray, ".result").hidden = !finished;
  write(tray, ".again", rematch ? "Join the rematch" : solo ? "Play again" : "Rematch").hidden =
    !finished || !(plays || rematch);
  find(tray, ".to-review").hidden = !finished || !(plays || view.sealed);
  if (!finished) return;
  linkTo(find(tray, ".to-review"), `/games/${id}/review`);
  find(tray, ".share").hidden = !share;
  find(tray, ".share").onclick = () =>
    offerToCopy("Your result", "Pass this line on.", share ?? "");
  write(tray, ".result h2", status);
  write(tray, ".final b", players[0].total);
  const helped = players.filter((player) => player.hinted).map((player) => player.name);
  write(tray, ".helped", solo ? "Played with hints" : `With hints: ${helped.join(", ")}`).hidden =
    !helped.length;
  find(tray, ".new-best").hidden = !new_best;
  find(tray, ".final").hidden = !solo;
  const standings = find(tray, ".standings");
  standings.hidden = solo;
  standings.tabIndex = 0; // it can scroll, so the keyboard must reach it
  const last = players.length + 1;
  const ranked = [...players].sort((a, b) => (a.place ?? last) - (b.place ?? last));
  find(standings, "tbody").replaceChildren(
    ...ranked.map((player) => drawStanding(player, players)),
  );
}

/** @param {Player} player @param {Player[]} players */
function drawStanding({ name, place, total, wins }, players) {
  const shared = players.filter((other) => other.place === place).length > 1;
  return make(
    "tr",
    { class: place === 1 ? "winner" : "" },
    make("td", {}, place === null ? "Left" : `${place}${shared ? "=" : ""}`),
    make("th", { scope: "row", title: name }, name),
    make("td", {}, String(total)),
    make("td", {}, tally(wins)),
  );
}
