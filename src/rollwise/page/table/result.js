// The felt once the game is over: the score or the standings, and what they mean.

/** @import { PlayerView as Player, View } from "../net/types.js" */
/** @import { TableState } from "./state.js" */

import { playSharedDice } from "../home/todays-dice.js";
import { today } from "../lib/days.js";
import { offerToCopy } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { sentences, tally } from "../lib/figures.js";
import { showScrolling } from "../lib/fit.js";
import { say, sayAs } from "../lib/messages.js";
import { drawMark } from "../lib/player.js";
import { call } from "../net/transport.js";
import { answers, latest } from "../net/working.js";
import { HAS_MOUSE } from "./first-game.js";

/** @param {TableState} state */
export function buildResult({ game }) {
  const result = find(template("result"), ".result");
  showScrolling(find(result, ".standings"), find(result, ".standings-place"));
  // They can scroll, so the keyboard must reach them.
  for (const part of [result, find(result, ".standings")]) part.tabIndex = 0;
  find(result, ".share").addEventListener("click", () => share(game.view.challenge?.share ?? ""));
  function retry() {
    const { rules, players } = game.view;
    return playSharedDice({
      game: rules.handle,
      player: players[0].entrant.name ?? "",
      again: true,
    });
  }
  find(result, ".retry").addEventListener("click", once(retry));
  return result;
}

/** @param {HTMLElement} result @param {TableState} state */
export function drawResult(result, state) {
  const { view } = state.game;
  const { players, challenge } = view;
  const solo = players.length === 1;
  result.hidden = !view.finished;
  if (!view.finished) return;
  find(result, ".onward").hidden = !challenge?.share;
  find(result, ".retry").hidden = challenge?.day !== today();
  write(result, "h2", view.viewer.status).classList.toggle("winner", !solo);
  write(result, ".final b", players[0].total);
  write(result, ".new-best span", view.new_best ? say("New Best") : say("New daily Best"));
  find(result, ".new-best").hidden = !view.new_best && !challenge?.new_daily_best;
  find(result, ".final").hidden = !solo;
  find(result, ".standings-place").hidden = solo;
  find(result, "tbody").replaceChildren(
    ...byPlace(view).map((seat) => drawStanding(seat, players)),
  );
  write(result, ".rank", players[ownSeat(view) ?? -1]?.rank ?? "");
  write(result, ".luck span", state.luck);
  write(result, ".luck b", state.rating);
  find(result, ".luck").hidden = !wantsLuck(state);
}

/** Asks the coach about each new ending.
 * @param {TableState} state @param {() => void} redraw @param {AbortSignal} signal
 * @returns {() => void} for every change */
export function followLuck(state, redraw, signal) {
  const fresh = latest(signal);
  let asked = "";

  /** @param {View} view @param {AbortSignal} question */
  async function ask(view, question) {
    for await (const answer of answers(() => call("ending", { id: view.id }), question)) {
      if ("working" in answer) continue;
      const seat = ownSeat(view) ?? 0;
      state.luck = sentences(answer.yardstick, answer.luck[seat], answer.coach);
      state.rating = answer.rating ?? "";
      redraw();
    }
  }

  return () => {
    const { view } = state.game;
    const ending = wantsLuck(state) ? JSON.stringify(view.players.map(({ scores }) => scores)) : "";
    if (ending === asked) return;
    asked = ending;
    Object.assign(state, { luck: "", rating: "" });
    const question = fresh();
    if (ending) ask(view, question).catch(() => {}); // the ending is whole without the coach
  };
}

/** @param {View} view */
function byPlace({ players }) {
  const placeOf = (/** @type {number} */ seat) => players[seat].place ?? players.length + 1;
  return [...players.keys()].sort((a, b) => placeOf(a) - placeOf(b));
}

/** The best placed of those who play on this device, whom the lines beneath are for.
 * @param {View} view */
function ownSeat(view) {
  return byPlace(view).find((seat) => view.viewer.home_seats.includes(seat));
}

/** @param {TableState} state */
function wantsLuck({ game: { view }, settings }) {
  return view.finished && settings.coach !== "off" && ownSeat(view) !== undefined;
}

/** @param {string} line */
async function share(line) {
  const copy = () =>
    offerToCopy(say("Your result"), say("Pass this line on. It gives no dice away."), line);
  if (!navigator.share || HAS_MOUSE) return copy();
  await navigator.share({ text: line }).catch((error) => error.name === "AbortError" || copy());
}

/** @param {number} seat @param {Player[]} players */
function drawStanding(seat, players) {
  const { name, place, total, wins, bot } = players[seat];
  const shared = players.filter((other) => other.place === place).length > 1;
  // Translators: in the standings, in place of a number, for a player who left before the end.
  const standing = place === null ? sayAs("place", "Left") : `${place}${shared ? "=" : ""}`;
  return make(
    "tr",
    { class: place === 1 ? "winner" : "" },
    make("td", {}, standing),
    make("th", { scope: "row" }, drawMark(seat, bot), name),
    make("td", {}, String(total)),
    make("td", {}, tally(wins)),
  );
}
