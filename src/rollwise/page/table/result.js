// The felt once the game is over: the score or the standings, what they mean, and another game.

/** @import { PlayerView as Player } from "../net/types.js" */
/** @import { Game } from "./game.js" */

import { WARMING_POLL_MS } from "../coach/advice.js";
import { settings } from "../coach/settings.js";
import { playSharedDice } from "../home/todays-dice.js";
import { linkTo } from "../lib/address.js";
import { today } from "../lib/days.js";
import { offerToCopy } from "../lib/dialog.js";
import { find, make, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { showScrolling } from "../lib/fit.js";
import { drawMark } from "../lib/player.js";
import { tally } from "../lib/words.js";
import { call } from "../net/transport.js";

export class Result {
  /** The ending that the coach was last asked about. */
  #asked = "";

  /** @param {HTMLElement} tray @param {Game} game @param {AbortSignal} signal */
  constructor(tray, game, signal) {
    this.tray = tray;
    this.game = game;
    this.signal = signal;
    showScrolling(find(tray, ".standings"), find(tray, ".standings-place"));
    find(tray, ".standings").tabIndex = 0; // it can scroll, so the keyboard must reach it
    find(tray, ".result").tabIndex = 0;
    find(tray, ".share").addEventListener("click", () => share(game.view.challenge?.share ?? ""));
    const retry = () =>
      playSharedDice({
        game: game.view.rules.handle,
        player: game.view.players[0].name,
        again: true,
      });
    find(tray, ".retry").addEventListener("click", once(retry));
  }

  draw() {
    const { tray } = this;
    const { view } = this.game;
    const { id, finished, players } = view;
    const { status } = view.viewer;
    const { rematch } = view.game;
    // Someone whose seat was handed over has none of their own, but is still a player.
    const isPlayer = view.company.some((each) => each.id === view.viewer.device && !each.watching);
    const plays =
      view.viewer.creator || view.own_seats.length + view.viewer.home_seats.length > 0 || isPlayer;
    const solo = players.length === 1;
    find(tray, ".result").hidden = !finished;
    write(tray, ".again", rematch ? "Join the rematch" : solo ? "Play again" : "Rematch").hidden =
      !finished || !(plays || rematch) || !view.viewer.at_table;
    find(tray, ".to-review").hidden = !finished || !(plays || view.sealed);
    if (!finished) {
      this.#asked = "";
      return;
    }
    linkTo(find(tray, ".to-review"), `/games/${id}/review`);
    find(tray, ".onward").hidden = !view.challenge?.share;
    find(tray, ".retry").hidden = view.challenge?.day !== today();
    write(tray, ".result h2", status).classList.toggle("winner", !solo);
    write(tray, ".final b", players[0].total);
    write(tray, ".new-best span", view.new_best ? "New Best" : "New daily Best");
    find(tray, ".new-best").hidden = !view.new_best && !view.challenge?.new_daily_best;
    find(tray, ".final").hidden = !solo;
    find(tray, ".standings-place").hidden = solo;
    const seats = [...players.keys()].sort(
      (a, b) => (players[a].place ?? Infinity) - (players[b].place ?? Infinity),
    );
    find(tray, ".standings tbody").replaceChildren(
      ...seats.map((seat) => drawStanding(seat, players)),
    );
    // The lines beneath are for the best placed of those who play on this device.
    const own = seats.find((seat) => view.viewer.home_seats.includes(seat));
    write(tray, ".rank", players[own ?? -1]?.rank ?? "");
    const wantsLuck = own !== undefined && settings.coach !== "off";
    find(tray, ".luck").hidden = !wantsLuck;
    const ending = JSON.stringify(players.map(({ scores }) => scores));
    if (wantsLuck && ending !== this.#asked) {
      write(tray, ".luck", "");
      this.#asked = ending;
      this.#askCoach(ending, own);
    }
  }

  /** @param {string} ending @param {number} seat */
  async #askCoach(ending, seat) {
    // If the coach cannot say, the ending is whole without it.
    const answer = await call("ending", { id: this.game.view.id }).catch(() => null);
    if (!answer || this.signal.aborted || ending !== this.#asked) return;
    if ("working" in answer) setTimeout(() => this.#askCoach(ending, seat), WARMING_POLL_MS);
    else write(this.tray, ".luck", `${answer.coach ?? ""} ${answer.luck[seat]}`.trim());
  }
}

/** @param {string} line */
async function share(line) {
  const copy = () => offerToCopy("Your result", "Pass this line on. It gives no dice away.", line);
  if (!navigator.share || matchMedia("(hover: hover)").matches) return copy();
  await navigator.share({ text: line }).catch((error) => error.name === "AbortError" || copy());
}

/** @param {number} seat @param {Player[]} players */
function drawStanding(seat, players) {
  const { name, place, total, wins, bot } = players[seat];
  const shared = players.filter((other) => other.place === place).length > 1;
  return make(
    "tr",
    { class: place === 1 ? "winner" : "" },
    make("td", {}, place === null ? "Left" : `${place}${shared ? "=" : ""}`),
    make("th", { scope: "row", title: name }, drawMark(seat, bot), name),
    make("td", {}, String(total)),
    make("td", {}, tally(wins)),
  );
}
