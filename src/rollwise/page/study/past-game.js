// One line in History's lists of games.

/** @import { PastGame } from "../net/types.js" */

import { linkTo } from "../lib/address.js";
import { dayOf } from "../lib/days.js";
import { confirmed } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { figure, signed } from "../lib/figures.js";
import { plural, say, sayAs } from "../lib/messages.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";

/** @param {PastGame} game @param {string} player @param {() => void} deleted */
export function drawPastGame(game, player, deleted) {
  const { id, total } = game;
  const item = find(template("past-game"), "li");
  const finished = new Date(game.finished_at * 1000);
  const date = dayOf(game.finished_at);
  write(item, "b", figure(total));
  write(item, "time", date).setAttribute("datetime", finished.toISOString());
  find(item, ".aside").append(...factsOf(game).flatMap((fact) => [" · ", make("span", {}, fact)]));
  linkTo(find(item, "a"), `/games/${id}`);
  const [review, remove] = [find(item, "a.go"), find(item, ".delete")];
  linkTo(review, `/games/${id}/review?${new URLSearchParams({ player })}`);
  // Translators: {total} is the game's score.
  remove.setAttribute("aria-label", say("Delete the game of {total} on {date}", { total, date }));
  remove.addEventListener("click", async () => {
    if (!(await agreesToDelete(total, date))) return;
    await call("delete_game", { id }).catch(report);
    deleted();
  });
  return item;
}

/** @param {PastGame} game */
function factsOf({ place, seats, lost, marks }) {
  const facts = [];
  // Translators: where a player finished, in a list of short facts about a game.
  if (seats > 1 && place) facts.push(say("place {place} of {seats}", { place, seats }));
  if (seats > 1 && !place) facts.push(sayAs("the player left the game", "left"));
  // Translators: what the player's decisions cost, as in "decisions −4.5".
  if (lost !== null) facts.push(say("decisions {points}", { points: signed(-lost) }));
  return [...facts, ...marks];
}

/** @param {number} total @param {string} date */
function agreesToDelete(total, date) {
  return confirmed({
    title: say("Delete this game?"),
    text: plural(
      "This game ({count} point, {date}) will be gone for good, for everyone who played in it.",
      "This game ({count} points, {date}) will be gone for good, for everyone who played in it.",
      total,
      { date },
    ),
    yes: say("Delete"),
    no: say("Keep it"),
  });
}
