// For those with dice of their own: Rollwise as the score sheet, or a blank one to print.

import { linkTo } from "../lib/address.js";
import { find, template, write } from "../lib/dom.js";
import { dialogIn } from "../lib/lazy.js";
import { say } from "../lib/messages.js";
import { mount } from "../lib/router.js";
import { Refusal } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { drawPrinted } from "./printed.js";

const showSeating = dialogIn("seating", () => import("../home/seating.js"));

/** @param {AbortSignal} signal @param {string} [key] the game whose blank sheet is wanted */
export async function show(signal, key) {
  const home = await call("home", { more: true });
  const games = [...home.games, ...home.more];
  if (signal.aborted) return;
  const screen = find(template(key ? "blank-sheet" : "real-dice"), ".cards");
  if (key) {
    const offer = games.find(({ rules }) => rules.key === key);
    if (!offer) throw new Refusal(404, say("There is no such game."));
    find(screen, "main").append(drawPrinted(offer.rules));
    find(screen, ".print").addEventListener("click", () => print());
  } else {
    for (const { rules, players } of games) {
      const card = template("real-game");
      const people = players.filter(({ bot }) => !bot);
      write(card, "h2", rules.name);
      find(card, ".keep").ariaLabel = say("Keep score: {game}", { game: rules.name });
      find(card, ".keep").addEventListener("click", () =>
        showSeating(rules, people, { real: true }),
      );
      find(card, "a").ariaLabel = say("Blank sheet: {game}", { game: rules.name });
      linkTo(find(card, "a"), `/sheet/${rules.key}`);
      find(screen, "main").append(card);
    }
  }
  mount(screen, `${key ? say("Score sheet") : say("Real dice")} · Rollwise`);
  find(screen, "h1").focus();
}
