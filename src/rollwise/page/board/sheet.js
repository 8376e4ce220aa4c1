// The score sheet of every screen. It is updated in place, so the focus survives a move.

/** @import { SheetState } from "./state.js" */

import { make } from "../lib/dom.js";
import { showScrolling } from "../lib/fit.js";
import { say } from "../lib/messages.js";
import { fitNames } from "./names.js";
import { drawRow, drawSums } from "./rows.js";
import { buildSections } from "./sections.js";
import { buildTabs, drawTabs } from "./tabs.js";

const LEAST_ROW_PX = 40; // that a finger can be sure of, with room for what the row needs

/**
 * @typedef {object} SheetTaps
 * @property {(key: string, at: {shown: number | null, column: number | null}) => unknown} [onRow]
 *   Any row, offered or not. `shown` is whose sheet is in view, and `column` whose cell was hit.
 * @property {() => unknown} [onBonus]
 * @property {() => unknown} [onExtra]
 * @property {(column: number) => unknown} [onTab]
 */

export class Sheet {
  #sections = make("div", { class: "sections" });
  #tabs = make("div");
  /** It can scroll, so the keyboard must reach it. */
  #card = make("section", { class: "sheet", tabindex: "0", "aria-label": say("Score sheet") });
  element = make("div", { class: "sheet-place" }, this.#card);
  /** @type {SheetState | undefined} */
  #state;
  #taps;
  #isTabbed = false;
  /** What each costly step was last done for. */
  #done = { state: "", tables: "", tabs: "", tabbing: "", scroll: "" };
  #size = { isInTwo: false, stackedRows: 0 };

  /** @param {SheetTaps} taps */
  constructor(taps = {}) {
    this.#taps = taps;
    this.#card.append(this.#tabs, this.#sections);
    this.#sections.addEventListener("click", (event) => this.#tap(event));
    new ResizeObserver(() => this.#fit()).observe(this.element);
    showScrolling(this.#card, this.element);
  }

  /** The buttons of the rows that can be chosen, in the order that they stand. */
  get choices() {
    return /** @type {HTMLElement[]} */ ([...this.#sections.querySelectorAll(".choice button")]);
  }

  /** @param {SheetState} state */
  draw(state) {
    const before = this.#state;
    this.#state = state;
    if (!this.#isNew("state", state)) return; // as when only a die is held
    const isRebuilt = this.#paint(state);
    if (isRebuilt || (before?.turn === null) !== (state.turn === null)) this.#fit();
    else if (this.#isNew("scroll", this.#shown(state))) this.#showColumn(state);
  }

  /** @param {SheetState} state */
  #shown({ shown, turn }) {
    return (this.#isTabbed || turn === null ? shown : turn) ?? turn ?? 0;
  }

  /** @param {SheetState} state */
  #seats(state) {
    return this.#isTabbed ? [this.#shown(state)] : [...state.columns.keys()];
  }

  /** @param {"state" | "tables" | "tabs" | "tabbing" | "scroll"} step @param {...unknown} inputs */
  #isNew(step, ...inputs) {
    const before = this.#done[step];
    this.#done[step] = JSON.stringify(inputs);
    return this.#done[step] !== before;
  }

  /** @param {SheetState} state @returns {boolean} whether it needed new tables */
  #paint(state) {
    const { rules, columns, turn = 0 } = state;
    const seats = this.#seats(state);
    const players = columns.map(({ name, bot, tags }) => [name, bot, tags]);
    const [{ total, upper, extra }] = columns;
    const sums = [total, upper, extra].map((each) => each === undefined);
    const isRebuilt = this.#isNew("tables", rules, players, sums, seats);
    if (isRebuilt) this.#build(state, seats);
    if (this.#isNew("tabs", this.#isTabbed && players)) {
      const onTab = (/** @type {number} */ column) => this.#taps.onTab?.(column);
      this.#tabs.replaceChildren(this.#isTabbed ? buildTabs(columns, onTab) : "");
    }
    const tabs = this.#tabs.firstElementChild;
    if (tabs) drawTabs(tabs, columns, turn, seats[0]);
    this.#card.classList.toggle("full", turn === null);
    for (const line of this.#sections.querySelectorAll("tr")) {
      const row = rules.categories.find(({ key }) => key === line.dataset.key);
      if (row) drawRow(line, row, state, seats);
      for (const [place, seat] of seats.entries()) {
        line.cells[place + 1].classList.toggle("current", seat === turn);
        line.cells[place + 1].classList.toggle("left", Boolean(columns[seat].left));
      }
    }
    drawSums(this.#sections, state, seats);
    return isRebuilt;
  }

  /** @param {SheetState} state @param {number[]} seats */
  #build(state, seats) {
    const { tables, isInTwo, stackedRows, splitRows, split } = buildSections(state, seats);
    const { classList } = this.#card;
    const { style } = this.element;
    this.#size = { isInTwo, stackedRows };
    this.#sections.replaceChildren(...tables);
    classList.toggle("tabbed", this.#isTabbed);
    classList.toggle("solo", seats.length === 1);
    classList.toggle("few", tables.length === 2);
    style.setProperty("--players", String(seats.length));
    style.setProperty("--stacked-rows", String(stackedRows));
    style.setProperty("--split-rows", String(splitRows));
    style.setProperty("--split", split);
  }

  /** What only measuring can tell. */
  #fit() {
    const state = this.#state;
    if (!state || !this.element.isConnected) return;
    // Not for a change of its own height alone, as when a hint borrows a little of it.
    const { columns, turn } = state;
    const room = [this.element.clientWidth, innerHeight];
    if (this.#isNew("tabbing", room, columns.length, turn === null)) {
      this.#isTabbed = columns.length > 1 && this.#needsTabs(state);
      this.#paint(state);
      // Two players side by side may leave too little for a language's longer words.
      if (columns.length === 2 && turn !== null && !this.#isTabbed && this.#fitLabels()) {
        this.#isTabbed = true;
        this.#paint(state);
      }
    }
    this.#fitLabels();
    if (columns.length === 1) return;
    const names = columns.map(({ name }) => name ?? "");
    const heads = this.#isTabbed ? [this.#tabs] : this.#sections.querySelectorAll("thead");
    for (const head of heads) fitNames([...head.querySelectorAll(".name, th + th")], names);
    this.#isNew("scroll", this.#shown(state));
    this.#showColumn(state);
  }

  /** @returns {boolean} whether some row's name has too little room */
  #fitLabels() {
    this.#card.classList.remove("tight");
    const labels = [...this.#sections.querySelectorAll(".label")];
    const isTight = labels.some((label) => label.scrollWidth > label.clientWidth);
    return this.#card.classList.toggle("tight", isTight);
  }

  /** Where everyone's columns would leave the rows too narrow, or too low to read and hit.
   * @param {SheetState} state */
  #needsTabs({ columns, turn }) {
    const style = getComputedStyle(this.#card);
    if (style.getPropertyValue("--narrow")) return true;
    const fitBeside = Number(style.getPropertyValue("--fit-beside"));
    const hasSetHeight = getComputedStyle(this.element).containerType === "size";
    const { isInTwo, stackedRows } = this.#size;
    const isLow = hasSetHeight && this.element.clientHeight / (stackedRows + 1) < LEAST_ROW_PX;
    return isLow && isInTwo && turn !== null && fitBeside > 0 && columns.length > fitBeside;
  }

  /** @param {SheetState} state */
  #showColumn(state) {
    const seat = this.#shown(state);
    const tabs = this.#tabs.firstElementChild;
    if (tabs) {
      const { offsetLeft, offsetWidth } = /** @type {HTMLElement} */ (tabs.children[seat]);
      tabs.scrollLeft = offsetLeft - (tabs.clientWidth - offsetWidth) / 2;
    } else if (state.columns.length > 1) {
      const [label, { offsetWidth }] = this.#sections.querySelectorAll("th");
      // Whole columns only, with the current one near the middle.
      const fitting = Math.floor((this.#card.clientWidth - label.offsetWidth) / offsetWidth);
      this.#card.scrollLeft = (seat - Math.floor(fitting / 2)) * offsetWidth;
    }
  }

  /** @param {MouseEvent} event */
  #tap({ target }) {
    const line = target instanceof Element && target.closest("tr");
    const state = this.#state;
    if (!line || !state || state.mode === "still") return;
    const seats = this.#seats(state);
    const column = seats[(target.closest("td")?.cellIndex ?? 0) - 1] ?? null;
    const { turn = 0 } = state;
    const shown = this.#isTabbed ? seats[0] : turn;
    if (line.dataset.key) this.#taps.onRow?.(line.dataset.key, { shown, column });
    else if (line.matches(".bonus")) this.#taps.onBonus?.();
    else if (line.matches(".extra")) this.#taps.onExtra?.();
  }
}
