// The score sheet. It is built once and then updated in place, so the focus survives a move.

/** @import { PlayerView as Player, RowView as Row, View } from "../net/types.js" */
/** @import { Game } from "./game.js" */

import { drawDie } from "../lib/dice.js";
import { enable, find, make, template, write } from "../lib/dom.js";
import { showScrolling } from "../lib/fit.js";
import { notify } from "../lib/notices.js";
import { colourOf, drawMark } from "../lib/player.js";
import { counted, shortNames } from "../lib/words.js";
import { Tabs } from "./sheet-tabs.js";

const BONUS_ROWS = 1.5; // the height of the bonus row, when the sections are stacked
const LEAST_ROW_PX = 40; // that a finger can be sure of, with room for what the row needs
const LEAST_FOR_TWO_PX = 320; // in which two sections have room for two players each
const TINY = "(max-width: 18.99em), (max-height: 17.49em)";
const SIDE_BY_SIDE = "(orientation: portrait), (max-height: 34.99rem)"; // as in sheet.css

export class Sheet {
  /** @type {{row: Row, line: HTMLTableRowElement, button: HTMLButtonElement}[]} */
  #rows = [];
  /** @type {HTMLTableRowElement | undefined} */
  #bonus;
  /** @type {HTMLTableRowElement | undefined} */
  #extra;
  /** @type {number | null | undefined} */
  #seatInView;
  /** @type {Tabs | undefined} */
  #tabs;
  #isTabbed = false;
  #fittedFinished = false;

  /** @param {HTMLElement} element @param {Game} game */
  constructor(element, game) {
    this.element = element;
    this.game = game;
    const { rules, players } = game.view;
    const upperFirst = Boolean(rules.categories[0].face);
    const sections = [upperFirst, !upperFirst]
      .map((upper) => rules.categories.filter((row) => Boolean(row.face) === upper))
      .filter((rows) => rows.length);
    const tables = sections.map((rows) => this.#table(rows));
    this.total = this.#line("total", "Total");
    if (rules.repeat?.bonus) this.#extra = this.#extraLine(rules.repeat);
    tables[tables.length - 1].tBodies[0].append(...(this.#extra ? [this.#extra] : []), this.total);
    if (players.length > 1) {
      this.#tabs = new Tabs(game, () => this.#isTabbed && this.draw());
      element.append(this.#tabs.element);
    }
    element.append(...tables);
    element.tabIndex = 0; // it can scroll, so the keyboard must reach it

    /** @param {HTMLTableElement} table @param {number} bonusRows */
    const height = ({ tBodies: [body] }, bonusRows) =>
      body.rows.length + (body.querySelector(".bonus") ? bonusRows - 1 : 0);
    // Side by side, no row to score is at the very bottom, which leaves room there for a hint.
    const splitRows = Math.max(
      ...tables.map((table) => height(table, 2)),
      ...sections.map((rows) => rows.length + 1),
    );
    const sizes = {
      split: upperFirst ? "47fr 53fr" : "53fr 47fr", // patterns have the longer names
      "bonus-rows": BONUS_ROWS,
      "stacked-rows": tables.reduce((sum, table) => sum + height(table, BONUS_ROWS), 0),
      "split-rows": splitRows,
      "total-rows": 1 + splitRows - height(tables[tables.length - 1], 2),
    };
    for (const [name, size] of Object.entries(sizes)) {
      element.style.setProperty(`--${name}`, String(size));
    }
    this.isSplit = tables.length === 2;
    this.#setTabbed(false);
    new ResizeObserver(() => {
      if (!element.isConnected || game.view.players.length !== players.length) return;
      this.#fitRows();
      this.#fitNames();
      this.#showColumn();
    }).observe(element, { box: "border-box" }); // which a scroll bar does not change
    showScrolling(element, element.parentElement ?? element);
  }

  /** The rows that can be scored now, in the order that they stand. */
  get choices() {
    const { moves, pad } = this.game.view;
    return this.#rows
      .filter(({ row }) => moves.includes(`score ${row.key}`) || row.key in pad)
      .map(({ button }) => button);
  }

  /** From another player's tab, to the sheet of whoever is to move. */
  comeBack() {
    this.#tabs?.comeBack();
    this.draw();
  }

  get #shownSeat() {
    return this.#tabs && this.#isTabbed ? this.#tabs.seat : (this.game.view.seat ?? 0);
  }

  /** @param {Row[]} rows */
  #table(rows) {
    const { rules, players } = this.game.view;
    const name = rows[0].face ? "Numbers" : "Patterns";
    const headings = [name, ...players.map((player) => player.name)].map((text, column) => {
      const bot = players[column - 1]?.bot;
      const label = bot ? `${text}, computer` : text;
      const heading = make(
        "th",
        { scope: "col", title: label, "aria-label": label },
        make("span", {}, text),
      );
      if (column && players.length > 1) heading.classList.add(colourOf(column - 1));
      if (bot) heading.prepend(drawMark(column - 1, bot));
      return heading;
    });
    const body = make("tbody", {}, ...rows.map((row) => this.#categoryLine(row)));
    if (rules.bonus && rows[0].face) {
      const pays = make("small", {}, `pays ${rules.bonus.pays}`);
      this.#bonus = this.#line("bonus", "Bonus ", pays, template("bonus-progress"));
      const { at, pays: points } = rules.bonus;
      this.#bonus.addEventListener("click", () =>
        notify(`The bonus of ${points} is added for you when the number rows reach ${at}.`),
      );
      body.append(this.#bonus);
    }
    return make(
      "table",
      { "aria-label": name },
      make(
        "colgroup",
        {},
        make("col"),
        make("col", { class: "player", span: `${players.length}` }),
      ),
      make("thead", {}, make("tr", {}, ...headings)),
      body,
    );
  }

  /** @param {string} kind @param {...(Node | string)} label */
  #line(kind, ...label) {
    const cells = this.game.view.players.map(() => make("td"));
    return make("tr", { class: kind }, make("th", { scope: "row" }, ...label), ...cells);
  }

  /** @param {{category: string, bonus?: number}} repeat */
  #extraLine({ category, bonus }) {
    const line = this.#line("extra", "Extra bonus");
    const { name } = this.game.view.rules.categories.find(({ key }) => key === category) ?? {};
    const how = `Once ${name} is scored above 0, each further ${name} earns an extra ${bonus}, on top of its row.`;
    line.addEventListener("click", () => this.game.onExtraRow() || notify(how));
    return line;
  }

  /** @param {Row} row */
  #categoryLine(row) {
    const note = row.note ? [make("small", {}, row.note)] : [];
    const words = make("span", {}, row.name, ...note);
    const label = make("span", { class: "label" }, ...(row.face ? [drawDie(row.face)] : []), words);
    const line = this.#line("category", label);
    line.dataset.key = row.key;
    const button = make("button", { type: "button", class: "preview" });
    line.addEventListener("click", () => {
      if (!this.game.isDue) return;
      const { seat, real, players, rules } = this.game.view;
      if (this.#shownSeat !== seat) {
        if (real) notify(`The next score is for ${players[seat ?? 0].name}.`);
        return this.comeBack();
      }
      if (this.game.view.dice.length) this.game.score(row.key);
      else if (button.isConnected && (!this.game.view.real || row.key in this.game.view.pad))
        this.game.onRowWithoutDice(row.key);
      else if (row.key === rules.repeat?.category) this.game.onExtraRow();
    });
    this.#rows.push({ row, line, button });
    return line;
  }

  draw() {
    const { view } = this.game;
    this.#tabs?.draw();
    const current = view.players[this.#shownSeat];
    for (const { row, line, button } of this.#rows) {
      const preview = view.previews[row.key];
      const offered = view.moves.includes(`score ${row.key}`);
      const isOnPad = row.key in view.pad;
      line.classList.toggle("choice", (offered || isOnPad) && this.#shownSeat === view.seat);
      line.classList.toggle("filled", !view.finished && row.key in current.scores);
      button.textContent = String(preview ?? "");
      button.classList.toggle("pays", preview > 0);
      button.tabIndex = offered || isOnPad ? 0 : -1;
      button.setAttribute(
        "aria-label",
        `${row.name}: ${offered ? counted(preview, "point") : isOnPad ? "enter points" : "open"}`,
      );
      enable(button, (offered || isOnPad) && !this.game.unseen);
      line.classList.toggle("pending", this.game.sent === `score ${row.key}`);
      line.classList.toggle("big", offered && view.latest.call_out?.row === row.key);
      for (const [seat, { scores }] of view.players.entries()) {
        const cell = line.cells[seat + 1];
        const points = scores[row.key];
        if (points !== undefined || seat !== view.seat) cell.textContent = String(points ?? "");
        else if (button.parentNode !== cell) cell.replaceChildren(button);
        cell.classList.toggle(
          "fresh",
          view.latest.fresh.some((score) => score.seat === seat && score.category === row.key),
        );
      }
    }
    if (this.#bonus) drawBonus(this.#bonus, view, current);
    for (const [seat, player] of view.players.entries()) {
      const due =
        seat === view.seat && view.turn.extra
          ? make("span", { class: "due" }, `+${view.turn.extra}`)
          : null;
      this.#extra?.cells[seat + 1].replaceChildren(due ?? String(player.extra || ""));
      this.total.cells[seat + 1].textContent = String(player.total);
      for (const line of this.element.querySelectorAll("tr")) {
        line.cells[seat + 1].classList.toggle("current", seat === view.seat);
        line.cells[seat + 1].classList.toggle("left", player.left);
        line.cells[seat + 1].hidden = this.#isTabbed && seat !== this.#shownSeat;
      }
    }
    if (view.finished !== this.#fittedFinished) {
      this.#fitRows();
      this.#showColumn();
    }
    if (this.#shownSeat !== this.#seatInView) this.#showColumn();
  }

  /** Where everyone's columns would leave the rows too low to read and hit, one player is shown. */
  #fitRows() {
    const { element } = this;
    const { finished, players } = this.game.view;
    this.#fittedFinished = finished;
    element.classList.toggle("full", finished);
    const stackedRow =
      element.clientHeight / (Number(element.style.getPropertyValue("--stacked-rows")) + 1);
    const fitting = element.clientWidth < LEAST_FOR_TWO_PX ? 1 : 2;
    const isCramped =
      players.length > fitting && this.isSplit && !finished && stackedRow < LEAST_ROW_PX;
    const isTabbed =
      Boolean(this.#tabs) &&
      (matchMedia(TINY).matches || (isCramped && matchMedia(SIDE_BY_SIDE).matches));
    if (isTabbed === this.#isTabbed) return;
    this.#setTabbed(isTabbed);
    this.draw();
  }

  /** @param {boolean} on */
  #setTabbed(on) {
    const shown = on ? 1 : this.game.view.players.length;
    this.#isTabbed = on;
    this.element.classList.toggle("tabbed", on);
    this.element.classList.toggle("solo", shown === 1);
    this.element.classList.toggle("few", shown <= 2 && this.isSplit);
    this.element.style.setProperty("--players", String(shown));
    for (const column of this.element.querySelectorAll("col.player"))
      column.setAttribute("span", String(shown));
  }

  /** A name too long for its column is shortened in a way that tells it from the others. */
  #fitNames() {
    const names = this.game.view.players.map((player) => player.name);
    const short = shortNames(names);
    for (const head of this.element.querySelectorAll("thead")) {
      const headings = [...head.rows[0].cells].slice(1);
      for (const [seat, heading] of headings.entries())
        write(heading, "span:last-child", names[seat]);
      const cut = headings.map((heading) => heading.scrollWidth > heading.clientWidth);
      for (const [seat, heading] of headings.entries())
        if (cut[seat]) write(heading, "span:last-child", short[seat]);
    }
  }

  #showColumn() {
    const { view } = this.game;
    const seat = view.seat ?? view.own_seats[0] ?? 0;
    this.#seatInView = this.#shownSeat;
    if (this.#isTabbed) return this.#tabs?.showChosen();
    const label = this.total.cells[0].offsetWidth;
    const { offsetWidth } = this.total.cells[seat + 1];
    // Whole columns only, with the current one near the middle.
    const fitting = Math.floor((this.element.clientWidth - label) / offsetWidth);
    this.element.scrollLeft = (seat - Math.floor(fitting / 2)) * offsetWidth;
  }
}

/** @param {HTMLTableRowElement} line @param {View} view @param {Player} current */
function drawBonus(line, { rules, players, finished }, current) {
  const mark = rules.bonus?.at ?? 1;
  find(line, ".progress").hidden = finished && players.length > 1; // it would be nobody's
  write(line, ".count", `${current.upper} of ${mark}`);
  write(line, ".par", current.par);
  find(line, ".meter").style.setProperty("--share", String(Math.min(1, current.upper / mark)));
  for (const [seat, { bonus, bonus_in_reach }] of players.entries()) {
    line.cells[seat + 1].textContent = bonus || !bonus_in_reach ? String(bonus) : "";
  }
}
