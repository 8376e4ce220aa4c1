// The home page's card for the dice that everyone gets today.

/** @import { DailyGame, DailyPlayer } from "../net/types.js" */

import { today } from "../lib/days.js";
import { openDialog } from "../lib/dialog.js";
import { find, make, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { go } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";

/** @param {{game?: string, code?: string, player?: string, again?: boolean}} dice */
export async function playSharedDice(dice) {
  const view = await call("start_shared_dice", { ...dice, day: today() }).catch(report);
  if (view) await go(`/games/${view.id}`);
}

/** @param {HTMLElement} card @param {DailyPlayer[]} players the one who last played them first */
export function drawTodaysDice(card, players) {
  const [{ name, streak, games }] = players;
  const date = new Date().toLocaleDateString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  write(card, ".date", players.length > 1 ? `${date} · ${name}` : date);
  write(card, ".streak", `${streak}-day streak`).hidden = !streak;
  const buttons = games.map((state, place) => {
    const button = drawChoice(state.name, state);
    button.ariaLabel = `Today’s ${state.name}: ${inWords(state)}`;
    const play = async () =>
      players.length > 1
        ? askWho(players, place)
        : playSharedDice({ game: state.game, player: name });
    button.addEventListener("click", once(play));
    return button;
  });
  find(card, ".choices-of-game").append(...buttons);
}

/** @param {DailyGame} state */
function inWords({ total, unfinished }) {
  if (unfinished) return total === null ? "Resume" : `Scored ${total} · Resume retry`;
  return total === null ? "Play" : `Scored ${total}`;
}

/** @param {string} label @param {DailyGame} state */
function drawChoice(label, state) {
  const kind = `plain day-choice${state.total === null || state.unfinished ? "" : " done"}`;
  return make(
    "button",
    { type: "button", class: kind },
    make("b", {}, label),
    " ",
    make("span", {}, inWords(state)),
  );
}

/** @param {DailyPlayer[]} players @param {number} place which game */
function askWho(players, place) {
  const choices = players.map(({ name, games }) => {
    const button = drawChoice(name, games[place]);
    button.addEventListener(
      "click",
      once(() => playSharedDice({ game: games[place].game, player: name })),
    );
    return button;
  });
  openDialog(
    `Who is playing today’s ${players[0].games[place].name}?`,
    make("div", { class: "body who-plays" }, ...choices),
  );
  choices[0].focus();
}
