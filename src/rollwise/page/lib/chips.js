import { make } from "./dom.js";
import { refill } from "./refill.js";

/** A button for each of a few choices, with the chosen one pressed.
 * @template {string | number} Id @param {Element} place @param {[Id, string][]} choices ids and labels
 * @param {Id} chosen @param {(id: Id) => void} choose */
export function drawChips(place, choices, chosen, choose) {
  refill(place, choices, ([id, label]) => {
    const button = make("button", { type: "button" }, label);
    button.addEventListener("click", () => choose(id));
    return button;
  });
  for (const [at, [id]] of choices.entries())
    place.children[at].setAttribute("aria-pressed", String(id === chosen));
}
