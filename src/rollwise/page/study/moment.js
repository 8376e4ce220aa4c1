// A roll or a decision of a review, in words.

/** @import { GameReview, MomentView as Moment } from "../net/types.js" */

import { make } from "../lib/dom.js";
import { figure, sentences, signed } from "../lib/figures.js";
import { say } from "../lib/messages.js";

/** @param {Moment} moment @param {GameReview["grades"]} grades */
export function describe(moment, grades) {
  const { round, dice, label, move, grade, better, reason, gamble } = moment;
  const when = move
    ? // Translators: {dice} are the faces that showed, as in "1 2 5".
      say("Round {round}, with {dice}", { round, dice: dice.toSorted().join("\u00a0") })
    : say("Round {round}", { round });
  const parts = [
    make(
      "span",
      { class: "when" },
      make("span", { class: "aside" }, when),
      make("span", { class: "grade", "data-grade": grade ?? "luck" }, verdictOn(moment, grades)),
    ),
    make("b", {}, label),
  ];
  if (better) {
    const why = make("span", { class: "aside", lang: "en" }, reason ?? "");
    parts.push(make("span", {}, say("Better: {move}.", { move: better }), " ", why));
  }
  if (gamble) parts.push(make("span", { class: "aside" }, gamble));
  return parts;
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
