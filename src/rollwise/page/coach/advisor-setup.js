// Where the Advisor's position is set: the dice, the filled rows and the goal.

/** @import { Rows, State } from "./advisor.js" */

import { Sheet } from "../board/sheet.js";
import { buildFacePad, Tray } from "../board/tray.js";
import { drawChips } from "../lib/chips.js";
import { find, write } from "../lib/dom.js";
import { figure } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";

/** The parts of the address that ask for a target and for a win. */
const GOALS = ["need", "lead"];

/**
 * @typedef {object} Taps
 * @property {(changes: Record<string, string | number>) => void} change a part of the address
 * @property {(place: number) => void} onDie
 * @property {(face: number) => void} onFace
 * @property {(whose: Rows, key: string) => void} onRow
 * @property {(goal: string) => void} onGoal empty for points
 */

export class Setup {
  /** @param {HTMLElement} element @param {Taps} taps */
  constructor(element, taps) {
    const { change, onDie, onFace, onRow } = taps;
    this.element = element;
    this.taps = taps;
    this.tray = new Tray({ onDie });
    this.tray.actions.append(buildFacePad(onFace));
    element.prepend(this.tray.element);
    this.own = new Sheet({ onRow: (key) => onRow("filled", key) });
    this.theirs = new Sheet({ onRow: (key) => onRow("opponent_filled", key) });
    find(this.theirs.element, "section").ariaLabel = say("The opponent’s filled rows");
    find(element, ".own").append(this.own.element);
    find(element, ".opponent").append(this.theirs.element);
    const [upper, extra] = [this.#field("upper"), this.#field("extra")];
    upper.addEventListener("change", () => change({ upper: Number(upper.value) || "" }));
    extra.addEventListener("change", () => change({ extra_bonus: extra.checked ? "true" : "" }));
    for (const goal of GOALS) {
      const field = this.#field(goal);
      field.addEventListener("input", () => {
        if (Number.isSafeInteger(field.valueAsNumber)) change({ [goal]: field.valueAsNumber });
      });
    }
  }

  /** What a goal's field holds, also while another goal is chosen. @param {string} goal */
  typed(goal) {
    return Math.round(this.#field(goal).valueAsNumber);
  }

  /** @param {State} state */
  draw(state) {
    const { dice, next, rows, answer } = state;
    const { rules, hint, problem } = answer;
    // On a phone the ranking is far below, so its answer is given by the dice too.
    const prompt = hint
      ? say("Best move: {move}", { move: hint.options[0].label })
      : (problem ?? say("Choose a face for the marked die"));
    this.tray.draw({ mode: "set", dice, next, prompt });
    /** @param {Sheet} sheet @param {Set<string>} filled */
    const drawRows = (sheet, filled) => {
      const scores = Object.fromEntries([...filled].map((key) => [key, null]));
      sheet.draw({ mode: "fill", rules, columns: [{ scores }] });
    };
    drawRows(this.own, rows.filled);
    drawRows(this.theirs, rows.opponent_filled);
    this.#drawFields(state);
    this.#drawGoal(state);
  }

  /** @param {State} state */
  #drawFields({ query, rows, answer: { rules, uppers } }) {
    const { element } = this;
    drawChips(
      find(element, ".lefts"),
      Array.from({ length: rules.rolls }, (_, left) => [left, figure(left)]),
      Number(query.get("rolls_left") ?? rules.rolls - 1),
      (left) => this.taps.change({ rolls_left: left }),
    );
    find(element, ".upper").hidden = !uppers.length;
    refill(this.#field("upper"), uppers, (total) => new Option(figure(total), String(total)));
    this.#field("upper").value = String(Number(query.get("upper")) || 0);
    const row = rules.categories.find(({ key }) => key === rules.repeat?.category)?.name ?? "";
    // Translators: a checkbox. It says that a further Yacht would earn the extra bonus.
    write(element, ".extra span", say("{row} was scored, and not as 0", { row }));
    find(element, ".extra").hidden = !(
      rules.repeat?.bonus && rows.filled.has(rules.repeat.category)
    );
    this.#field("extra").checked = query.has("extra_bonus");
  }

  /** @param {State} state */
  #drawGoal({ query, answer: { rules } }) {
    const goal = GOALS.find((key) => query.has(key)) ?? "";
    /** @type {[string, string][]} */
    const goals = [
      ["", say("Points")],
      // Translators: a goal, after "Play for": to reach a certain score.
      ["need", say("A target")],
      // Translators: a goal, after "Play for": to beat one opponent.
      ["lead", say("A win")],
    ];
    drawChips(
      find(this.element, ".goals"),
      goals.slice(0, rules.max_players > 1 ? 3 : 2),
      goal,
      this.taps.onGoal,
    );
    for (const key of GOALS) find(this.element, `.${key}`).hidden = goal !== key;
    find(this.element, ".opponent").hidden = goal !== "lead";
    // Not while it is being typed in, when it may hold only a minus sign.
    if (goal && document.activeElement !== this.#field(goal))
      this.#field(goal).value = query.get(goal) ?? "";
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (find(this.element, `label.${name} > :last-child`));
  }
}
