// Where a sheet has no room for everyone, it shows one player, and these tabs say which.

/** @import { Game } from "./game.js" */

import { find, make } from "../lib/dom.js";
import { colourOf, drawMark } from "../lib/player.js";
import { counted } from "../lib/words.js";

const GLANCE_MS = 1200;

export class Tabs {
  /** A seat that is being looked at out of its turn. @type {number | null} */
  #peek = null;
  /** A seat that has just scored, and is shown long enough to see that. @type {number | null} */
  #glance = null;
  #timer = 0;

  /** @param {Game} game @param {() => void} onPick */
  constructor(game, onPick) {
    this.game = game;
    this.onPick = onPick;
    this.step = game.view.step;
    this.buttons = game.view.players.map(({ name, bot }, seat) => {
      const button = make(
        "button",
        { type: "button", class: colourOf(seat) },
        make("span", { class: "name" }, drawMark(seat, bot), name),
        make("span", {}, make("b"), " ", make("small")),
      );
      button.addEventListener("click", () => {
        this.#peek = seat;
        onPick();
      });
      return button;
    });
    const named = { class: "tabs", role: "group", "aria-label": "Whose sheet" };
    this.element = make("div", named, ...this.buttons);
  }

  get seat() {
    return this.#peek ?? this.#glance ?? this.game.view.seat ?? 0;
  }

  comeBack() {
    this.#peek = this.#glance = null;
  }

  /** A look at another sheet lasts through other people's turns, but not into one's own. */
  #followMove() {
    const { view, isDue } = this.game;
    this.step = view.step;
    if (isDue) this.#peek = null;
    const hasScored = view.latest.kind === "score" || view.latest.kind === "write";
    // With real dice, the next player's turn may be over already, and their row tapped at once.
    this.#glance = hasScored && !view.real ? (view.latest.scored?.seat ?? null) : null;
    clearTimeout(this.#timer);
    if (this.#glance === null) return;
    this.#timer = setTimeout(() => {
      this.#glance = null;
      this.onPick();
    }, GLANCE_MS);
  }

  draw() {
    const { view } = this.game;
    if (view.step !== this.step) this.#followMove();
    for (const [seat, { name, total, left, scores }] of view.players.entries()) {
      const button = this.buttons[seat];
      find(button, "b").textContent = String(total);
      const fresh = view.latest.fresh.find((score) => score.seat === seat);
      find(button, "small").textContent = fresh ? `+${scores[fresh.category]}` : "";
      button.ariaLabel = `Sheet of ${name}, ${counted(total, "point")}`;
      button.ariaPressed = String(seat === this.seat);
      button.classList.toggle("to-move", seat === view.seat);
      button.classList.toggle("left", left);
    }
  }

  showChosen() {
    const { offsetLeft, offsetWidth } = this.buttons[this.seat];
    this.element.scrollLeft = offsetLeft - (this.element.clientWidth - offsetWidth) / 2;
  }
}
