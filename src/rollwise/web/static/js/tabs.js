// Where a sheet has no room for everyone, it shows one player, and these tabs say which.

/** @import { Game } from "./game.js" */

import { counted, find, make } from "./dom.js";

export class Tabs {
  /** A seat that is being looked at out of its turn. @type {number | null} */
  #peek = null;
  #moment = "";

  /** @param {Game} game @param {() => void} onPick */
  constructor(game, onPick) {
    this.game = game;
    this.buttons = game.view.players.map(({ name }, seat) => {
      const button = make(
        "button",
        { type: "button" },
        make("span", { class: "name" }, name),
        make("b"),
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
    return this.#peek ?? this.game.view.seat ?? 0;
  }

  comeBack() {
    this.#peek = null;
  }

  draw() {
    const { view, isDue } = this.game;
    // A look at another sheet lasts through other people's rolls, but not through one's own.
    const moment = `${view.seat} ${isDue && view.step}`;
    if (moment !== this.#moment) this.comeBack();
    this.#moment = moment;
    for (const [seat, { name, total, left }] of view.players.entries()) {
      const button = this.buttons[seat];
      find(button, "b").textContent = String(total);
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
