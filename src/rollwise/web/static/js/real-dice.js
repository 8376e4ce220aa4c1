// For those with dice of their own: Rollwise as the score sheet, or a blank one to print.

import { getHome, Refusal } from "./api.js";
import { find, template, write } from "./dom.js";
import { showSeating } from "./openers.js";
import { drawPrinted } from "./printed.js";
import { mount } from "./router.js";

/** @param {AbortSignal} signal @param {string} [key] the game whose blank sheet is wanted */
export async function show(signal, key) {
  const home = await getHome(true);
  const games = [...home.games, ...home.more];
  if (signal.aborted) return;
  const screen = find(template(key ? "blank-sheet" : "real-dice"), ".study");
  if (key) {
    const offer = games.find(({ rules }) => rules.key === key);
    if (!offer) throw new Refusal(404, "There is no such game.");
    find(screen, "main").append(drawPrinted(offer.rules));
    find(screen, ".print").addEventListener("click", () => print());
  } else {
    for (const { rules, players } of games) {
      const card = template("real-game");
      const people = players.filter(({ bot }) => !bot);
      write(card, "h2", rules.name);
      find(card, ".keep").ariaLabel = `Keep score: ${rules.name}`;
      find(card, ".keep").addEventListener("click", () =>
        showSeating(rules, people.length ? people : [{ name: "", bot: null }], { real: true }),
      );
      find(card, "a").ariaLabel = `Blank sheet: ${rules.name}`;
      find(card, "a").setAttribute("href", `/sheet/${rules.key}`);
      find(screen, "main").append(card);
    }
  }
  mount(screen, `${key ? "Score sheet" : "Real dice"} · Rollwise`);
  find(screen, "h1").focus();
}
