// Drawing a die, and its tumble.

import { find, make, template } from "./dom.js";
import { inARow } from "./figures.js";
import { say } from "./messages.js";

export const FACES = [1, 2, 3, 4, 5, 6];

const TUMBLE_MS = 380;
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} face 0 for a die not yet rolled @param {boolean} held */
export function drawDie(face, held = false) {
  const die = find(template("die"), ".die");
  setFace(die, face);
  die.classList.toggle("held", held);
  return die;
}

/** @param {HTMLElement} die @param {number} face */
export function setFace(die, face) {
  if (die.dataset.face === String(face)) return; // or the browser would copy its pips again
  die.dataset.face = String(face);
  find(die, "use").setAttribute("href", `#face-${face}`);
}

/** @param {number[]} faces @param {number[]} held */
export function picture(faces, held = []) {
  const each = faces.map((face, place) =>
    // Translators: one die in a list that a screen reader hears, as in "Dice: 3 held, 3 held, 6".
    held.includes(place) ? say("{face} held", { face }) : face,
  );
  return make(
    "span",
    { class: "pictured", role: "img", "aria-label": say("Dice: {faces}", { faces: inARow(each) }) },
    ...faces.map((face, place) => drawDie(face, held.includes(place))),
  );
}

/** @param {Element} die */
export function tumble(die) {
  if (stillness.matches) return;
  const turn = (Math.random() < 0.5 ? -1 : 1) * (200 + Math.random() * 160);
  const drift = (Math.random() - 0.5) * 40;
  die.animate(
    [
      { transform: `translate(${drift}%, -45%) rotate(${turn}deg) scale(0.8)` },
      { transform: `translate(0, 4%) rotate(${turn * 0.12}deg)`, offset: 0.55 },
      { transform: `translate(0, -7%) rotate(${turn * -0.03}deg)`, offset: 0.78 },
      { transform: "none" },
    ],
    { duration: TUMBLE_MS * (0.8 + Math.random() * 0.3), easing: "ease-out" },
  );
}
