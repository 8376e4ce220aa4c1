// A roll or a decision of a review, in words and pictures.

/** @import { GameReview, MomentView as Moment } from "../net/types.js" */

import { picture } from "../lib/dice.js";
import { make } from "../lib/dom.js";
import { figure, sentences, signed } from "../lib/figures.js";
import { say } from "../lib/messages.js";

/** For a list. @param {Moment} moment @param {GameReview["grades"]} grades */
export function describe(moment, grades) {
  const { round, dice, held, label, better, gamble } = moment;
  const when = make("span", { class: "aside" }, say("Round {round}", { round }));
  return [
    picture(dice, held),
    make(
      "span",
      { class: "what" },
      make("span", { class: "when" }, when, drawGrade(moment, grades)),
      make("b", {}, label),
      better ? make("span", {}, say("Better: {move}.", { move: better })) : "",
      gamble ? make("span", { class: "aside" }, gamble) : "",
    ),
  ];
}

/** The move that was played, and any better one, as pictures.
 * @param {Moment} moment @param {GameReview} review @param {boolean} isBestFind */
export function drawMoves(moment, { rules, grades }, isBestFind) {
  const { dice, previews, move, label, held, better, better_move, better_held } = moment;
  // Translators: a small badge for the hardest move that a player got right.
  const praise = make("span", { class: "grade", "data-grade": "find" }, say("Best find"));
  const grade = isBestFind ? praise : drawGrade(moment, grades);

  /** @param {string} made @param {number[]} kept @param {string} words @param {Node | string} badge */
  function drawMove(made, kept, words, badge = "") {
    const row = rules.categories.find(({ key }) => made === `score ${key}`);
    if (!row) return [picture(dice, kept), make("p", {}, make("span", {}, words), " ", badge)];
    const points = make("b", {}, figure(previews[row.key]));
    const scored = make("span", { class: "row-scored" }, make("span", {}, row.name), " ", points);
    return [scored, make("p", {}, badge)];
  }

  if (!move) return [make("p", {}, make("b", {}, label), " ", grade)];
  // Translators: heads a picture of the move that was made, beside "Better".
  const played = [make("h3", {}, say("Played")), ...drawMove(move, held, label, grade)];
  if (!better || !better_move) return [make("div", { class: "move" }, ...played)];
  const other = [
    make("h3", {}, say("Better")),
    ...drawMove(better_move, better_held ?? [], better),
  ];
  return [
    make("div", { class: "move" }, ...played),
    make("div", { class: "move better" }, ...other),
  ];
}

/** @param {Moment} moment @param {GameReview["grades"]} grades */
function drawGrade(moment, grades) {
  const marks = { class: "grade", "data-grade": moment.grade ?? "luck" };
  return make("span", marks, verdictOn(moment, grades));
}

/** What the slider tells a screen reader.
 * @param {Moment} moment @param {GameReview["grades"]} grades */
export function spoken({ round, label, grade, change, expected }, grades) {
  const slots = { round, move: label, grade: grades[grade ?? ""], points: signed(change) };
  return sentences(
    grade
      ? // Translators: as in "Round 3: Hold 5, 5, mistake."
        say("Round {round}: {move}, {grade}.", slots)
      : // Translators: as in "Round 3: Rolled 1, 5, 5, luck +2.1."
        say("Round {round}: {move}, luck {points}.", slots),
    // Translators: the final score that is to be expected from here.
    say("Expected {score}.", { score: figure(expected) }),
  );
}

/** @param {Moment} moment @param {GameReview["grades"]} grades */
function verdictOn({ grade, cost, change }, grades) {
  // Translators: a small badge for what a roll was worth, as in "luck +2.1".
  if (!grade) return say("luck {points}", { points: signed(change) });
  if (!cost) return grades[grade];
  // Translators: a small badge for a move and what it cost, as in "mistake −3.2".
  return say("{grade} {points}", { grade: grades[grade], points: signed(-cost) });
}
