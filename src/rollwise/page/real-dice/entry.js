// What real dice add to the table: a pad of faces in place of Roll, and ways to correct an entry.

/** @import { TrayState } from "../board/state.js" */
/** @import { TableState } from "../table/state.js" */

import { buildFacePad } from "../board/tray.js";
import { find, make, template } from "../lib/dom.js";
import { plural, say, sayAs } from "../lib/messages.js";
import { openCorrection } from "./correction.js";
import { facesOf, openPlaces, RealTaps } from "./taps.js";

export class Entry {
  pad = buildFacePad((face) => this.taps.face(face));
  link = make("button", { type: "button", class: "link" });
  tool = find(template("mend"), "button");

  /** @param {TableState} state @param {() => void} redraw */
  constructor(state, redraw) {
    this.state = state;
    this.taps = new RealTaps(state, redraw);
    this.link.addEventListener("click", () => this.taps.link());
    this.tool.addEventListener("click", () => openCorrection(state.game));
  }

  draw() {
    const { game, everyRoll } = this.state;
    const hasDice = game.view.dice.length > 0;
    // Translators: links that switch between the two ways of entering real dice.
    const otherWay = everyRoll ? say("Final roll only") : say("Enter every roll");
    this.pad.hidden = game.view.finished;
    this.link.textContent = hasDice ? sayAs("verb", "Correct") : otherWay;
    this.link.hidden = game.typed.length > 0 || (hasDice && !everyRoll);
  }
}

/** What the tray shows differently. @param {TableState} state @returns {Partial<TrayState>} */
export function enteredDice(state) {
  return state.game.view.finished ? {} : { dice: facesOf(state.game), prompt: promptFor(state) };
}

/** @param {TableState} state */
function promptFor({ game, everyRoll }) {
  const { view, typed, canHold } = game;
  const more = openPlaces(game).length - typed.length;
  // Translators: how many dice are still to be tapped in.
  if (typed.length) return more > 0 ? plural("{count} more.", "{count} more.", more) : "";
  if (view.turn.joker) return view.turn.joker;
  if (!view.dice.length)
    return everyRoll ? say("Tap in the first roll.") : say("Tap a row, or the dice.");
  if (canHold) return say("Pick a row, or hold and tap in the rest.");
  return everyRoll ? say("Pick a row to score.") : say("Pick a row, or tap the dice in again.");
}
