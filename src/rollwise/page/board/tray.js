// The felt of every screen: a heading, a prompt, the dice, and a place for the screen's buttons.

/** @import { TrayState } from "./state.js" */

import { drawDie, FACES, setFace, tumble } from "../lib/dice.js";
import { enable, find, make, write } from "../lib/dom.js";
import { figure } from "../lib/figures.js";
import { say, sayAs, sayWith } from "../lib/messages.js";
import { drawMark } from "../lib/player.js";

export class Tray {
  /** For the screen's buttons. */
  actions = make("div", { class: "actions" });
  /** For the screen's links, after the prompt. */
  links = make("span", { class: "links" });
  #turn = make(
    "div",
    { class: "turn" },
    make("h2", { class: "status" }, make("span", { class: "mark" }), make("span")),
    make("p", { class: "prompt" }, make("span"), " ", this.links),
  );
  #dice = make("div", { class: "dice", "data-repeats": "" });
  // Translators: the sum of the dice, in a narrow space beside them.
  #total = make("p", { class: "pips" }, ...sayWith("Total {sum}", { sum: make("b") }));
  #throw = make("div", { class: "throw" }, this.#dice, this.#total);
  element = make(
    "section",
    { class: "tray felt", "aria-label": say("Dice tray") },
    this.#turn,
    this.#throw,
    this.actions,
  );
  #onDie;

  /** @param {{onDie?: (place: number) => unknown}} taps */
  constructor({ onDie } = {}) {
    this.#onDie = onDie;
  }

  /** With no dice, heading or prompt, it is bare felt. @param {TrayState} state */
  draw(state) {
    const { dice, mode = "hold", heading = "", mover, prompt, total = null } = state;
    find(this.#turn, ".status").hidden = !heading;
    write(this.#turn, ".status > :last-child", heading);
    const mark = find(this.#turn, ".mark");
    mark.hidden = !mover;
    if (mover) mark.className = drawMark(mover.seat, mover.bot).className;
    write(this.#turn, ".prompt > span", prompt ?? "");
    find(this.#turn, ".prompt").hidden = prompt === undefined;
    this.#turn.hidden = !heading && prompt === undefined;
    this.#throw.hidden = !dice.length;
    this.#throw.style.setProperty("--dice", String(dice.length));
    this.#throw.classList.toggle("throwing", Boolean(state.throwing));
    this.#total.hidden = total === null;
    write(this.#total, "b", figure(total ?? 0));
    const tag = mode === "still" ? "span" : "button";
    if (this.#dice.querySelectorAll(`:scope > ${tag}`).length !== dice.length)
      this.#dice.replaceChildren(...dice.map((_, place) => this.#buildCup(tag, place)));
    for (const [place, cup] of [...this.#dice.children].entries()) drawCup(cup, place, state);
  }

  /** Shows the dice that are not held being thrown. */
  tumble() {
    for (const die of this.#dice.querySelectorAll(".die:not(.held)")) tumble(die);
  }

  /** @param {number} place */
  hasFocusOn(place) {
    return document.activeElement === this.#dice.children[place];
  }

  /** @param {"span" | "button"} tag @param {number} place */
  #buildCup(tag, place) {
    const parts = [drawDie(0), make("small")];
    if (tag === "span") return make("span", { role: "img" }, ...parts);
    const button = make("button", { type: "button" }, ...parts);
    button.addEventListener("click", () => this.#onDie?.(place));
    return button;
  }
}

/** @param {Element} cup @param {number} place @param {TrayState} state */
function drawCup(cup, place, { dice, mode = "hold", held = [], next, marks = {}, paused }) {
  const [isHeld, mark] = [held.includes(place), marks[place]];
  const die = find(cup, ".die");
  setFace(die, dice[place]);
  die.classList.toggle("held", isHeld);
  cup.className = mode === "set" && place === next ? "next" : (mark ?? "");
  write(cup, "small", tagOf(isHeld, mark));
  cup.ariaLabel = nameOf(place + 1, dice[place], mode === "still" && isHeld, mark === "better");
  if (mode === "still") return;
  cup.ariaPressed = String(mode === "set" ? place === next : isHeld);
  enable(cup, !paused);
}

/** @param {boolean} isHeld @param {string | undefined} mark */
function tagOf(isHeld, mark) {
  // Translators: a tag under a die that it would have been better to hold. About 7 letters fit.
  if (mark === "better") return sayAs("die", "better");
  // Translators: a tag under a held die that the coach would throw. About 7 letters fit.
  if (mark === "release") return sayAs("die", "Release");
  // Translators: a tag under a die that is kept for the next roll. About 6 letters fit.
  return isHeld ? sayAs("die", "Held") : "";
}

/** @param {number} number @param {number} face @param {boolean} isHeld @param {boolean} isBetter */
function nameOf(number, face, isHeld, isBetter) {
  const slots = { number, face };
  if (!face) return say("Die {number}: blank", slots);
  if (isHeld && isBetter) return say("Die {number}: {face}, held, better to hold", slots);
  if (isBetter) return say("Die {number}: {face}, better to hold", slots);
  return isHeld ? say("Die {number}: {face}, held", slots) : say("Die {number}: {face}", slots);
}

/** Six faces to tap dice in with, for a tray's `actions`. @param {(face: number) => unknown} onFace */
export function buildFacePad(onFace) {
  const keys = FACES.map((face) => {
    // Translators: a button that enters one die with this many pips.
    const label = say("Face {face}", { face });
    const key = make("button", { type: "button", "aria-label": label }, drawDie(face));
    key.addEventListener("click", () => onFace(face));
    return key;
  });
  return make("div", { class: "pad", "data-repeats": "" }, ...keys);
}
