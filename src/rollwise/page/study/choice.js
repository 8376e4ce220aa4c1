// Whose figures or puzzles, and at which game.

/** @import { Choice } from "../net/types.js" */

import { drawChips } from "../lib/chips.js";
import { make } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";

/** @param {HTMLElement} place @param {(change: {player: string} | {game: string}) => void} choose
 * @returns {(choice: Choice) => void} draws it */
export function offerChoice(place, choose) {
  const who = make("select", { class: "chip", "aria-label": say("Player") });
  const chips = make("div", { class: "chips" });
  who.addEventListener("change", () => choose({ player: who.value }));
  place.append(who, chips);
  return ({ player, players, game, games }) => {
    refill(who, Object.entries(players), ([id, name]) => new Option(name, id));
    who.value = player;
    drawChips(chips, Object.entries(games), game, (key) => choose({ game: key }));
  };
}
