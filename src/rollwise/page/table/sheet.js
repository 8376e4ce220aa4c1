// The score sheet. It is built once and then updated in place, so the focus survives a move.

/** @import { PlayerView as Player, RowView as Row, View } from "../net/types.js" */
/** @import { Game } from "./game.js" */

import { drawDie } from "../lib/dice.js";
import { enable, find, make, template, write } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { counted } from "../lib/words.js";
import { Tabs } from "./sheet-tabs.js";

const BONUS_ROWS = 1.5; // the height of the bonus row, when the sections are stacked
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
    if (rules.repeat?.bonus) this.#extra = this.#line("extra", "Extra bonus");
    tables[tables.length - 1].tBodies[0].append(...(this.#extra ? [this.#extra] : []), this.total);
    if (players.length > 2 && tables.length === 2) {
      this.#tabs = new Tabs(game, () => this.#isTabbed && this.draw());
      element.append(this.#tabs.element);
    }
    element.append(...tables);
    element.tabIndex = 0; // it can scroll, so the keyboard must reach it

    /** @param {HTMLTableElement} table @param {number} bonusRows */
    const height = ({ tBodies: [body] }, bonusRows) =>
      body.rows.length + (body.querySelector(".bonus") ? bonusRows - 1 : 0);
    const sizes = {
      players: players.length,
      split: upperFirst ? "47fr 53fr" : "53fr 47fr", // patterns have the longer names
      "bonus-rows": BONUS_ROWS,
      "stacked-rows": tables.reduce((sum, table) => sum + height(table, BONUS_ROWS), 0),
      "split-rows": Math.max(...tables.map((table) => height(table, 2))),
    };
    for (const [name, size] of Object.entries(sizes)) {
      element.style.setProperty(`--${name}`, String(size));
    }
    element.classList.toggle("solo", players.length === 1);
    element.classList.toggle("few", players.length <= 2 && tables.length === 2);
    new ResizeObserver(() => {
      this.#fitRows();
      this.#fitNames();
      this.#showColumn();
    }).observe(element, { box: "border-box" }); // which a scroll bar does not change
    element.addEventListener("scroll", () => this.#markEdges());
  }

  /** The rows that can be scored now, in the order that they stand. */
  get choices() {
    const { moves } = this.game.view;
    return this.#rows
      .filter(({ row }) => moves.includes(`score ${row.key}`))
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
    const headings = [name, ...players.map((player) => player.name)].map((text) =>
      make("th", { scope: "col", title: text, "aria-label": text }, text),
    );
    const body = make("tbody", {}, ...rows.map((row) => this.#categoryLine(row)));
    if (rules.bonus && rows[0].face) {
      const pays = make("small", {}, `pays ${rules.bonus.pays}`);
      this.#bonus = this.#line("bonus", "Bonus ", pays, template("bonus-progress"));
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

  /** @param {Row} row */
  #categoryLine(row) {
    const note = row.note ? [make("small", {}, row.note)] : [];
    const words = make("span", {}, row.name, ...note);
    const label = make("span", { class: "label" }, ...(row.face ? [drawDie(row.face)] : []), words);
    const line = this.#line("category", label);
    line.dataset.key = row.key;
    const button = make("button", { type: "button", class: "preview" });
    line.addEventListener("click", (event) => {
      if (!this.game.isDue) return;
      if (this.#shownSeat !== this.game.view.seat) return this.comeBack();
      if (this.game.view.dice.length) this.game.score(row.key);
      else if (button.isConnected && event.detail < 2) notify("Roll first, then pick a row.");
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
      line.classList.toggle("choice", offered && this.#shownSeat === view.seat);
      line.classList.toggle("filled", !view.finished && row.key in current.scores);
      button.textContent = String(preview ?? "");
      button.classList.toggle("pays", preview > 0);
      button.tabIndex = offered ? 0 : -1;
      button.setAttribute(
        "aria-label",
        `${row.name}: ${offered ? counted(preview, "point") : "open"}`,
      );
      enable(button, offered);
      for (const [seat, { scores }] of view.players.entries()) {
        const cell = line.cells[seat + 1];
        const points = scores[row.key];
        if (points !== undefined || seat !== view.seat) cell.textContent = String(points ?? "");
        else if (button.parentNode !== cell) cell.replaceChildren(button);
        cell.classList.toggle(
          "fresh",
          view.scored?.seat === seat && view.scored.category === row.key,
        );
      }
    }
    if (this.#bonus) drawBonus(this.#bonus, view, current);
    for (const [seat, player] of view.players.entries()) {
      if (this.#extra) this.#extra.cells[seat + 1].textContent = String(player.extra || "");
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

  /** A row that is scrolled out of sight would be overlooked. So the rows' notes give way first,
   * and then the other players' columns. */
  #fitRows() {
    const { element } = this;
    const overflows = () => element.scrollHeight > element.clientHeight + 1;
    const dropNotesIfNeeded = () => {
      element.classList.remove("terse");
      element.classList.toggle("terse", overflows());
    };
    this.#fittedFinished = this.game.view.finished;
    if (this.#isTabbed) this.#setTabbed(false);
    dropNotesIfNeeded();
    if (this.#tabs && overflows() && !this.#fittedFinished && matchMedia(SIDE_BY_SIDE).matches) {
      this.#setTabbed(true);
      dropNotesIfNeeded();
    }
  }

  /** @param {boolean} on */
  #setTabbed(on) {
    this.#isTabbed = on;
    for (const look of ["tabbed", "few", "solo"]) this.element.classList.toggle(look, on);
    for (const column of this.element.querySelectorAll("col.player"))
      column.setAttribute("span", String(on ? 1 : this.game.view.players.length));
    this.draw();
  }

  /** A name too long for its column is shortened in a way that tells it from the others. */
  #fitNames() {
    const names = this.game.view.players.map((player) => player.name);
    const short = shortNames(names);
    for (const head of this.element.querySelectorAll("thead")) {
      const headings = [...head.rows[0].cells].slice(1);
      for (const [seat, heading] of headings.entries()) heading.textContent = names[seat];
      const cut = headings.map((heading) => heading.scrollWidth > heading.clientWidth);
      for (const [seat, heading] of headings.entries())
        if (cut[seat]) heading.textContent = short[seat];
    }
  }

  #markEdges() {
    const { classList, scrollLeft, scrollWidth, clientWidth } = this.element;
    classList.toggle("more-before", scrollLeft > 1);
    classList.toggle("more-after", scrollLeft < scrollWidth - clientWidth - 1);
  }

  #showColumn() {
    const { view } = this.game;
    const seat = view.seat ?? view.own_seats[0] ?? 0;
    this.#seatInView = this.#shownSeat;
    this.#markEdges();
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

/** Initials, or else the first letters; with the seat's number where two would be the same.
 * @param {string[]} names */
function shortNames(names) {
  const short = names.map((name) => {
    const words = name.split(/\s+/).slice(0, 3);
    if (words.length === 1) return [...name].slice(0, 3).join("");
    return words.map((word) => (/^\d+$/.test(word) ? word : [...word][0])).join("");
  });
  return short.map((text, seat) =>
    short.indexOf(text) === short.lastIndexOf(text)
      ? text
      : `${[...text].slice(0, 2).join("")}${seat + 1}`,
  );
}
