// A puzzle, drawn on the game's own tray and sheet, and what the coach says of the answer.

/** @import { Practice, Verdict } from "../net/types.js" */

import { Sheet } from "../board/sheet.js";
import { Tray } from "../board/tray.js";
import { offerSides } from "../coach/advice.js";
import { enable, find, make, write } from "../lib/dom.js";
import { sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";
import { rollsLeft } from "./rolls-left.js";

/**
 * @typedef {object} Attempt
 * @property {Practice} practice
 * @property {number[]} held places
 * @property {string} picked a row, which is not yet confirmed
 * @property {Verdict | null} verdict on the last try; it has a hint once the puzzle is over
 * @property {number} tries
 */

/** The move that the main button would make, if any. @param {Attempt} attempt */
export function moveOf({ practice: { puzzle }, held, picked, verdict }) {
  if (verdict?.hint) return null;
  if (picked) return `score ${picked}`;
  if (!puzzle.rolls_left || held.length === puzzle.dice.length) return null;
  const faces = held.map((place) => puzzle.dice[place]).sort();
  return `hold ${faces.join("") || "none"}`;
}

export class Puzzle {
  /** A tap only picks, and this answers, so that a slip of the finger is no wrong answer. */
  #confirm = make("button", { type: "button", class: "primary" });

  /** @param {HTMLElement} element
   * @param {{onDie: (place: number) => void, onRow: (key: string) => void, onConfirm: () => void}} taps */
  constructor(element, { onDie, onRow, onConfirm }) {
    this.card = find(element, ".answer");
    this.tray = new Tray({ onDie });
    this.sheet = new Sheet({ onRow });
    this.#confirm.addEventListener("click", onConfirm);
    this.tray.actions.append(this.#confirm);
    element.prepend(this.tray.element, this.sheet.element);
  }

  /** @param {Attempt} attempt */
  draw(attempt) {
    this.#drawBoard(attempt);
    this.#drawAnswer(attempt);
  }

  /** @param {Attempt} attempt */
  #drawBoard(attempt) {
    const { rules, puzzle, previews } = attempt.practice;
    const hint = attempt.verdict?.hint;
    const left = rollsLeft(puzzle.rolls_left);
    this.tray.draw({
      dice: puzzle.dice,
      mode: hint || !puzzle.rolls_left ? "still" : "hold",
      held: hint ? (hint.hold ?? []) : attempt.held,
      total: rules.asks_for_totals ? puzzle.dice.reduce((sum, face) => sum + face) : null,
      heading: say("Find the best move"),
      prompt: puzzle.extra_bonus ? `${left} · ${say("extra bonus due")}` : left,
    });
    const filled = rules.categories.filter(({ key }) => !puzzle.open.includes(key));
    const scores = Object.fromEntries(filled.map(({ key }) => [key, null]));
    this.sheet.draw({
      rules,
      columns: [{ scores, upper: puzzle.upper }],
      mode: hint ? "still" : "pick",
      previews,
      picked: hint ? "" : attempt.picked,
      marks: hint?.category ? { [hint.category]: "advised" } : {},
    });
    this.#confirm.textContent = hint?.options[0].label ?? labelOf(attempt);
    enable(this.#confirm, moveOf(attempt) !== null);
  }

  /** @param {Attempt} attempt */
  #drawAnswer({ practice, verdict, tries }) {
    const { card } = this;
    const { rules, puzzle, played, is_last } = practice;
    const hint = verdict?.hint;
    card.dataset.state = hint ? "over" : verdict ? "wrong" : "open";
    write(card, "h2", headingOf(verdict));
    const how = puzzle.rolls_left
      ? say("Hold dice and roll the rest, or pick a row to score.")
      : say("Pick a row to score.");
    const before = hint && played && say("In the game, the move was “{move}”.", { move: played });
    const words = verdict ? sentences(before, verdict.words) : how;
    // A screen reader reads it out whenever it is written, so at each try and not at each tap.
    refill(find(card, ".verdict"), [{ reason: hint?.reason, words, tries }], ({ reason }) =>
      make("span", {}, ...(reason ? [make("span", { lang: "en" }, reason), " "] : []), words),
    );
    offerSides(find(card, ".compared"), hint?.compare ?? [], rules);
    find(card, ".reveal").hidden = Boolean(hint);
    write(card, ".next", is_last ? say("Back to the lessons") : say("Next puzzle")).hidden = !hint;
  }
}

/** @param {Attempt} attempt */
function labelOf({ practice: { rules, puzzle, previews }, held, picked }) {
  const row = rules.categories.find(({ key }) => key === picked)?.name;
  if (row) return say("Score {points} in {row}", { points: previews[picked], row });
  if (!puzzle.rolls_left) return say("Pick a row");
  return held.length ? say("Roll the rest") : say("Roll them all");
}

/** @param {Verdict | null} verdict */
function headingOf(verdict) {
  if (!verdict) return say("Your move");
  if (!verdict.hint) return say("Not the best");
  const move = verdict.hint.options[0].label;
  // Translators: a puzzle's answer, after a right try and after giving up: "Yes: Hold 5, 5".
  return verdict.right ? say("Yes: {move}", { move }) : say("Best: {move}", { move });
}
