// Under a match's standings: who decided better, and the moves with which two games parted.

/** @import { PartedMove } from "../net/types.js" */
/** @import { TableState } from "../table/state.js" */

import { drawChips } from "../lib/chips.js";
import { picture } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
import { refill } from "../lib/refill.js";

export class Comparison {
  element = find(template("comparison"), ".comparison");

  /** @param {TableState} state @param {() => void} redraw */
  constructor(state, redraw) {
    this.state = state;
    this.redraw = redraw;
  }

  draw() {
    const { state, element } = this;
    const { partings = [], placings = [] } = state.game.view.match ?? {};
    // Unless another is chosen, it is with the friend who did best.
    const wanted = [state.compared, ...placings.map(({ column }) => column)];
    const [parting] = wanted.flatMap((at) => partings.filter(({ column }) => column === at));
    element.hidden = !parting;
    if (!parting) return;
    const decided = state.ending?.decisions?.against.find((one) => one.column === parting.column);
    /** @type {[number, string][]} */
    const friends = partings.map(({ column, name }) => [column, name]);
    drawChips(find(element, ".chips"), friends, parting.column, (column) => {
      state.compared = column;
      this.redraw();
    });
    find(element, ".chips").hidden = friends.length < 2;
    write(element, ".verdict", decided?.verdict ?? "").hidden = state.settings.coach === "off";
    write(element, ".parted span", parting.title);
    write(element, ".why", decided?.parting ?? "");
    const { moves, dice } = parting;
    refill(
      find(element, ".parted-moves"),
      moves,
      (move, at) => drawMove(move, dice, at === decided?.better),
      [dice, decided],
    );
  }
}

/** @param {PartedMove} move @param {number[]} dice @param {boolean} isBetter */
function drawMove({ name, label, held }, dice, isBetter) {
  return make(
    "div",
    { class: `${isBetter ? "better" : ""} ${held ? "holds" : ""}` },
    make("b", {}, name),
    picture(dice, held ?? []),
    make("span", {}, label),
  );
}
