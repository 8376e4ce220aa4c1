// A puzzle, drawn on the game's own tray and sheet, and what the coach says of each try.

/** @import { Board, RulesView, Verdict } from "../net/types.js" */

import { Sheet } from "../board/sheet.js";
import { Tray } from "../board/tray.js";
import { drawLessonLink, offerSides } from "../coach/advice.js";
import { enable, find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";
import { report } from "../net/refusal.js";
import { diceKeys, listenToKeys } from "../table/keys.js";
import { chime } from "../table/sound.js";
import { rollsLeft } from "./rolls-left.js";

/**
 * @typedef {object} Outcome What a screen makes of a try.
 * @property {Verdict} verdict
 * @property {string} next the way on, once the puzzle is over
 * @property {string} [before] what was played in the game
 * @property {Element | null} [count] of puzzles solved
 * @property {string | null} [ending] what has been finished
 * @property {boolean} [isGrand] whether that is more than a lesson
 *
 * @typedef {object} Setting
 * @property {RulesView} rules
 * @property {Board} board
 * @property {(move: string | null, lastTry: string | null) => Promise<Outcome | null>} answer
 *   A `move` of null asks to be shown it.
 * @property {() => Promise<unknown>} onNext
 * @property {string} [source] where it is from
 * @property {string} [player] whose it is, for the link to a lesson
 * @property {boolean} [isLesson] so that it needs no link to one
 *
 * @typedef {object} Attempt
 * @property {number[]} held places
 * @property {string} picked a row, which is not yet confirmed
 * @property {Outcome | null} outcome of the last try; its verdict has a hint once the puzzle is over
 * @property {string | null} lastTry
 * @property {number} tries
 */

export class Puzzle {
  element = find(template("puzzle"), ".puzzle");
  /** A tap only picks, and this answers, so that a slip of the finger is no wrong answer. */
  #confirm = make("button", { type: "button", class: "primary" });
  #tray = new Tray({ onDie: (place) => this.#pickDie(place) });
  #sheet = new Sheet({ onRow: (key) => this.#pickRow(key) });
  /** @type {Attempt} */
  #state = { held: [], picked: "", outcome: null, lastTry: null, tries: 0 };
  #setting;

  /** @param {Setting} setting @param {AbortSignal} signal */
  constructor(setting, signal) {
    this.#setting = setting;
    const { element } = this;
    this.#confirm.addEventListener("click", () => this.#move && this.#try(this.#move));
    find(element, ".reveal").addEventListener("click", () => this.#try(null));
    find(element, ".next").addEventListener("click", once(setting.onNext));
    write(element, ".source", setting.source ?? "").hidden = !setting.source;
    this.#tray.actions.append(this.#confirm);
    element.prepend(this.#tray.element, this.#sheet.element);
    this.#change({});
    const roll = () => element.isConnected && !this.#state.picked && this.#confirm.click();
    const keys = diceKeys(setting.rules.dice, (place) => this.#pickDie(place), roll);
    listenToKeys(setting.board.rolls_left ? keys : {}, () => [], signal);
  }

  get #hint() {
    return this.#state.outcome?.verdict.hint;
  }

  /** The one that the main button would make, if any. */
  get #move() {
    const [{ board }, { held, picked }] = [this.#setting, this.#state];
    if (this.#hint) return null;
    if (picked) return `score ${picked}`;
    if (!board.rolls_left || held.length === board.dice.length) return null;
    const faces = held.map((place) => board.dice[place]).sort();
    return `hold ${faces.join("") || "none"}`;
  }

  /** @param {number} place */
  #pickDie(place) {
    const { held } = this.#state;
    this.#pick(held.includes(place) ? held.filter((each) => each !== place) : [...held, place], "");
  }

  /** @param {string} key */
  #pickRow(key) {
    if (key in this.#setting.board.previews) this.#pick([], this.#state.picked === key ? "" : key);
  }

  /** A verdict on the last try would seem to be about this one.
   * @param {number[]} held @param {string} picked */
  #pick(held, picked) {
    if (!this.#hint) this.#change({ held, picked, outcome: null });
  }

  /** @param {string | null} move */
  async #try(move) {
    const { held, picked, lastTry } = this.#state;
    const outcome = await this.#setting.answer(move, lastTry).catch(report);
    if (!outcome || this.#hint) return;
    const tries = this.#state.tries + 1;
    this.#change({ held, picked, outcome, lastTry: move ?? lastTry, tries });
    if (outcome.verdict.right) chime();
    for (const part of [".buttons", ".answer h2"])
      find(this.element, part).scrollIntoView({ block: "nearest" });
    if (outcome.verdict.hint) find(this.element, ".next").focus();
  }

  /** @param {Partial<Attempt>} changes */
  #change(changes) {
    Object.assign(this.#state, changes);
    this.#drawBoard();
    this.#drawAnswer();
  }

  /** Once it is over, it shows the player's own move if that was right, and else the best. */
  #drawBoard() {
    const [{ rules, board }, state, hint] = [this.#setting, this.#state, this.#hint];
    const isShown = hint && !state.outcome?.verdict.right;
    const row = isShown ? hint.category : state.picked;
    const left = rollsLeft(board.rolls_left);
    this.#tray.draw({
      dice: board.dice,
      mode: hint || !board.rolls_left ? "still" : "hold",
      held: isShown ? (hint.hold ?? []) : state.held,
      total: rules.asks_for_totals ? board.dice.reduce((sum, face) => sum + face) : null,
      heading: state.outcome?.verdict.right ? say("Solved") : say("Find the best move"),
      prompt: board.extra_bonus ? `${left} · ${say("extra bonus due")}` : left,
    });
    const filled = rules.categories.filter(({ key }) => !board.open.includes(key));
    const scores = Object.fromEntries(filled.map(({ key }) => [key, null]));
    this.#sheet.draw({
      rules,
      columns: [{ scores, upper: board.upper }],
      mode: hint ? "still" : "pick",
      previews: board.previews,
      picked: hint ? "" : state.picked,
      marks: hint && row ? { [row]: "advised" } : {},
    });
    this.#confirm.textContent = isShown ? hint.options[0].label : labelOf(this.#setting, state);
    enable(this.#confirm, this.#move !== null);
  }

  #drawAnswer() {
    const [{ rules, board, isLesson }, { outcome, tries }] = [this.#setting, this.#state];
    const [card, hint, verdict] = [find(this.element, ".answer"), this.#hint, outcome?.verdict];
    this.element.dataset.state = verdict?.right ? "right" : hint ? "shown" : verdict ? "wrong" : "";
    write(card, "h2 span", verdict?.heading ?? say("Your move"));
    const how = board.rolls_left
      ? say("Hold dice and roll the rest, or pick a row to score.")
      : say("Pick a row to score.");
    const words = verdict ? sentences(hint?.reason, hint && outcome?.before, verdict.words) : how;
    const lesson = isLesson ? null : hint?.lesson;
    // A screen reader reads it out whenever it is written, so at each try and not at each tap.
    refill(find(card, ".verdict"), [{ words, tries }], () =>
      make("span", {}, words, " ", drawLessonLink(lesson, this.#setting.player)),
    );
    write(card, ".ending b", outcome?.ending ?? "");
    find(card, ".ending").hidden = !outcome?.ending;
    find(card, ".ending").classList.toggle("grand", Boolean(outcome?.isGrand));
    find(card, ".count").replaceChildren(outcome?.count ?? "");
    offerSides(find(card, ".compared"), hint?.compare ?? [], rules);
    find(card, ".reveal").hidden = Boolean(hint);
    write(card, ".next", outcome?.next ?? "").hidden = !hint;
  }
}

/** @param {Setting} setting @param {Attempt} attempt */
function labelOf({ rules, board }, { held, picked }) {
  const row = rules.categories.find(({ key }) => key === picked)?.name;
  if (row) return say("Score {points} in {row}", { points: board.previews[picked], row });
  if (!board.rolls_left) return say("Pick a row");
  return held.length ? say("Roll the rest") : say("Roll them all");
}
