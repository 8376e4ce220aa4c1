// What a tap on the sheet or on a die does at the table.

/** @import { TableState } from "./state.js" */

import { say } from "../lib/messages.js";
import { announce, notify } from "../lib/notices.js";
import { diceOrder } from "./board.js";
import { diceKeys } from "./keys.js";
import { tick } from "./sound.js";

export class Taps {
  /** @param {TableState} state @param {() => void} redraw */
  constructor(state, redraw) {
    this.state = state;
    this.game = state.game;
    this.redraw = redraw;
  }

  /** @param {(place: number) => void} die @returns {Record<string, () => unknown>} */
  keys(die) {
    return diceKeys(this.game.view.rules.dice, die, () => this.game.roll());
  }

  /** @param {number} place @param {boolean} hasFocus and so a screen reader tells of it anyway */
  die(place, hasFocus) {
    if (!this.game.toggle(place)) return;
    const isHeld = this.game.held.has(place);
    tick(isHeld);
    if (hasFocus) return;
    const slots = {
      number: diceOrder(this.state).indexOf(place) + 1,
      face: this.game.view.dice[place],
    };
    if (isHeld) announce(say("Die {number}, showing {face}, held.", slots));
    else announce(say("Die {number}, showing {face}, released.", slots));
  }

  /** @param {string} key @param {{shown: number | null, column: number | null}} at */
  row(key, { shown }) {
    const { view, isDue } = this.game;
    if (!isDue) return;
    if (shown !== view.seat) this.rowOfAnother();
    else if (view.dice.length) this.game.score(key);
    else this.rowWithoutDice(key);
  }

  rowOfAnother() {
    this.lookAt(null);
  }

  /** @param {string} key */
  rowWithoutDice(key) {
    const { players, seat } = this.game.view;
    if (!(key in players[seat ?? 0].scores)) notify(say("Roll first, then pick a row."));
  }

  bonus() {
    const { at: needed = 0, pays: points = 0 } = this.game.view.rules.bonus ?? {};
    const slots = { points, needed };
    notify(
      say("The bonus of {points} is added for you when the number rows reach {needed}.", slots),
    );
  }

  extra() {
    const { categories, repeat } = this.game.view.rules;
    const row = categories.find(({ key }) => key === repeat?.category)?.name ?? "";
    notify(
      // Translators: {row} is the row for five alike, such as Yacht.
      say(
        "Once {row} is scored above 0, each further {row} earns an extra {points}, on top of its row.",
        { row, points: repeat?.bonus ?? 0 },
      ),
    );
  }

  undo() {
    this.game.undo();
  }

  /** @param {number | null} seat null for whoever is to move */
  lookAt(seat) {
    Object.assign(this.state, { peek: seat, glance: null });
    this.redraw();
  }
}
