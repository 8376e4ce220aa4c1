// The felt for real dice: a pad of faces to tap them in, in place of Roll.

/** @import { Game } from "../table/game.js" */

import { drawDie, FACES, setFace } from "../lib/dice.js";
import { enable, find, make, template, write } from "../lib/dom.js";
import { announce, notify } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { Tray } from "../table/tray.js";
import { openCorrection } from "./correction.js";
import { openExtraPad, openScorePad } from "./score-pad.js";

export class RealTray extends Tray {
  everyRoll = recall("every-roll") === true;

  /** @param {HTMLElement} table @param {Game} game */
  constructor(table, game) {
    super(table, game);
    this.element.classList.add("real");
    this.pad = make("div", { class: "pad", "data-repeats": "" });
    for (const face of FACES) {
      const key = make("button", { type: "button", "aria-label": `Face ${face}` }, drawDie(face));
      this.pad.appendChild(key).addEventListener("click", () => this.enter(face));
    }
    this.rollButton.after(this.pad);
    this.nextUp = find(this.pad, "button");
    this.way = make("button", { type: "button", class: "link" });
    find(this.element, ".prompt").append(this.way);
    this.way.addEventListener("click", () => this.#followLink());
    find(this.element, ".legend").replaceChildren(template("real-keys"));

    // Dice that are in can be entered again, which is what Undo is expected to do then.
    find(this.element, ".undo").addEventListener(
      "click",
      () => {
        if (game.view.dice.length && !game.typed.length) openCorrection(game);
      },
      true,
    );

    game.onRowWithoutDice = (key) =>
      game.typed.length
        ? notify("Tap in the rest of the dice first, or press Undo.")
        : openScorePad(game, key);
    game.onExtraRow = () => !game.typed.length && openExtraPad(game);

    const mend = find(template("mend"), "button");
    find(table, ".mute").before(mend);
    mend.addEventListener("click", () => openCorrection(game));
    // Caught on its way in, before the row takes it for a choice.
    find(table, ".sheet").addEventListener("click", (event) => this.#mendCell(event), true);
  }

  get keys() {
    const faces = FACES.map((face) => [String(face), () => this.enter(face)]);
    return {
      ...Object.fromEntries(faces),
      backspace: () => this.game.typed.length && this.game.undo(),
    };
  }

  /** The places that the faces being tapped in will fill. */
  get #places() {
    const { held, canHold } = this.game;
    return [...this.buttons.keys()].filter((place) => !(canHold && held.has(place)));
  }

  /** @param {number} place */
  toggle(place) {
    if (this.game.canHold && !this.game.typed.length) super.toggle(place);
  }

  /** @param {number} face */
  async enter(face) {
    const { game } = this;
    // The next player may start tapping before the last score is back.
    if (game.sending && !(await game.sending)) return;
    const { view, typed, canHold, rollMove } = game;
    if (view.finished) return;
    if (canHold && !rollMove) return notify("All the dice are held. Release one, or pick a row.");
    if (this.everyRoll && view.dice.length && !canHold)
      return notify("No rolls are left. Pick a row, or press Correct.");
    typed.push(face);
    announce(String(face));
    game.onChange(false);
    if (typed.length < this.#places.length) return;
    const dice = this.#faces().join("");
    if (canHold) await game.send(`${rollMove} roll ${dice}`, { positions: [...game.held] });
    else await game.send(`${this.everyRoll ? "roll" : "final"} ${dice}`);
    typed.length = 0;
    game.onChange(false);
  }

  #faces() {
    const { view, typed } = this.game;
    const places = this.#places;
    return this.buttons.map((_, place) =>
      typed.length && places.includes(place)
        ? (typed[places.indexOf(place)] ?? 0)
        : (view.dice[place] ?? 0),
    );
  }

  #followLink() {
    if (this.game.view.dice.length) return openCorrection(this.game);
    this.everyRoll = !this.everyRoll;
    remember("every-roll", this.everyRoll);
    if (this.everyRoll) notify("With every roll entered, you get hints and a full review.");
    this.draw();
  }

  /** @param {MouseEvent} event */
  async #mendCell(event) {
    const { sending, sent } = this.game;
    const row = /** @type {Element} */ (event.target).closest("tr");
    if (row && sending && sent.startsWith("score")) {
      event.stopPropagation(); // it is meant for the next player, whose sheet is on its way
      if (await sending) row.click();
      return;
    }
    const cell = /** @type {Element} */ (event.target).closest("td");
    const seat = (cell?.cellIndex ?? 0) - 1;
    const key = cell?.parentElement?.dataset.key;
    const entries = this.game.view.players[seat]?.entries ?? [];
    const place = entries.findIndex(({ category }) => category === key);
    if (place < 0) return;
    event.stopPropagation();
    openCorrection(this.game, seat, place + 1);
  }

  tumble() {}

  draw() {
    super.draw();
    const { view, typed } = this.game;
    this.rollButton.hidden = true;
    this.pad.hidden = view.finished;
    this.element.classList.toggle("entering", !view.finished);
    for (const [place, face] of this.#faces().entries()) {
      setFace(find(this.buttons[place], ".die"), face);
      this.buttons[place].ariaLabel = `Die ${place + 1}: ${face || "blank"}`;
    }
    enable(find(this.element, ".undo"), view.viewer.undo || typed.length + view.dice.length > 0);
    find(this.element, ".reseat").hidden = true;
    const otherWay = this.everyRoll ? "Final roll only" : "Enter every roll";
    this.way.textContent = view.dice.length ? "Correct" : otherWay;
    this.way.hidden = typed.length > 0 || (view.dice.length > 0 && !this.everyRoll);
    write(this.element, ".prompt span", (!typed.length && view.turn.joker) || this.#prompt());
  }

  #prompt() {
    const { view, typed, canHold } = this.game;
    if (typed.length)
      return typed.length < this.#places.length
        ? `${this.#places.length - typed.length} more.`
        : "";
    if (!view.dice.length)
      return this.everyRoll ? "Tap in the first roll." : "Tap a row, or the dice.";
    if (canHold) return "Pick a row, or hold and tap in the rest.";
    return this.everyRoll ? "Pick a row to score." : "Pick a row, or tap the dice in again.";
  }
}
