// What a tap does at a table with real dice, which are tapped in and never rolled.

/** @import { Game } from "../table/game.js" */

import { FACES } from "../lib/dice.js";
import { say } from "../lib/messages.js";
import { announce, notify } from "../lib/notices.js";
import { remember } from "../lib/storage.js";
import { Taps } from "../table/taps.js";
import { openCorrection } from "./correction.js";
import { openExtraPad, openScorePad } from "./score-pad.js";

/** The places that the faces being tapped in will fill. @param {Game} game */
export function openPlaces({ view, held, canHold }) {
  return [...Array(view.rules.dice).keys()].filter((place) => !(canHold && held.has(place)));
}

/** The dice, with those tapped in so far. @param {Game} game */
export function facesOf(game) {
  const { view, typed } = game;
  const places = typed.length ? openPlaces(game) : [];
  return Array.from(
    { length: view.rules.dice },
    (_, place) => (places.includes(place) ? typed[places.indexOf(place)] : view.dice[place]) ?? 0,
  );
}

export class RealTaps extends Taps {
  keys() {
    const faces = FACES.map((face) => [String(face), () => this.face(face)]);
    return {
      ...Object.fromEntries(faces),
      backspace: () => this.game.typed.length && this.game.undo(),
    };
  }

  /** @param {number} face */
  async face(face) {
    const { game } = this;
    // The next player may start tapping before the last score is back.
    if (game.sent && !(await game.answered)) return;
    const { view, typed, canHold, rollMove } = game;
    const { everyRoll } = this.state;
    if (view.finished) return;
    if (canHold && !rollMove)
      return notify(say("All the dice are held. Release one, or pick a row."));
    if (everyRoll && view.dice.length && !canHold)
      return notify(say("No rolls are left. Pick a row, or press Correct."));
    typed.push(face);
    announce(String(face));
    this.redraw();
    if (typed.length < openPlaces(game).length) return;
    const dice = facesOf(game).join("");
    if (canHold) await game.send(`${rollMove} roll ${dice}`, { positions: [...game.held] });
    else await game.send(`${everyRoll ? "roll" : "final"} ${dice}`);
    typed.length = 0;
    this.redraw();
  }

  /** @param {number} place @param {boolean} hasFocus */
  die(place, hasFocus) {
    if (this.game.canHold && !this.game.typed.length) super.die(place, hasFocus);
  }

  /** @param {string} key @param {{shown: number | null, column: number | null}} at */
  row(key, at) {
    const { game } = this;
    if (this.#isEarly(() => super.row(key, { shown: game.view.seat, column: null }))) return;
    const entries = game.view.players[at.column ?? -1]?.entries ?? [];
    const round = entries.findIndex(({ category }) => category === key) + 1;
    if (round) openCorrection(game, at.column ?? 0, round);
    else super.row(key, at);
  }

  rowOfAnother() {
    const { players, seat } = this.game.view;
    const { name, is_you } = players[seat ?? 0];
    notify(
      is_you ? say("The next score is yours.") : say("The next score is for {name}.", { name }),
    );
    super.rowOfAnother();
  }

  /** @param {string} key */
  rowWithoutDice(key) {
    const { view, typed } = this.game;
    if (!(key in view.pad)) {
      if (key === view.rules.repeat?.category && !typed.length) openExtraPad(this.game);
    } else if (typed.length) notify(say("Tap in the rest of the dice first, or press Undo."));
    else openScorePad(this.game, key);
  }

  extra() {
    if (this.#isEarly(() => this.extra())) return;
    if (this.game.typed.length || !openExtraPad(this.game)) super.extra();
  }

  /** Dice that are in can be entered again, which is what Undo is expected to do then. */
  undo() {
    if (this.game.view.dice.length && !this.game.typed.length) openCorrection(this.game);
    super.undo();
  }

  /** The link after the prompt. */
  link() {
    if (this.game.view.dice.length) return openCorrection(this.game);
    const everyRoll = !this.state.everyRoll;
    this.state.everyRoll = everyRoll;
    remember("every-roll", everyRoll);
    if (everyRoll) notify(say("With every roll entered, you get hints and a full review."));
    this.redraw();
  }

  /** A tap behind a score is meant for the next player, and is made `later`, on their sheet.
   * @param {() => void} later */
  #isEarly(later) {
    const isEarly = this.game.sent.startsWith("score");
    if (isEarly) this.game.answered.then((isMade) => isMade && later());
    return isEarly;
  }
}
