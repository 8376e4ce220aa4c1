// What the Advisor says of a position: the best move, why, and every other move.

/** @import { Option } from "../net/types.js" */
/** @import { State } from "./advisor.js" */

import { find, make, write } from "../lib/dom.js";
import { figure } from "../lib/figures.js";
import { drawFigures } from "../lib/figures-table.js";
import { say, sayAs } from "../lib/messages.js";
import { costInFigures, drawLessonLink, offerSides, warmingInWords } from "./advice.js";

/** @param {State} state */
export function summaryOf({ answer: { hint, problem, warming } }) {
  if (hint) return { title: hint.options[0].label, reason: hint.reason };
  if (problem) return { title: say("Not a position yet"), reason: problem };
  if (warming) return { title: say("Warming up…"), reason: warmingInWords() };
  return { title: say("Set the dice"), reason: say("Every move will be ranked here.") };
}

/** @param {HTMLElement} card @param {State} state @param {(move: string) => void} askWhyNot */
export function drawAnswer(card, state, askWhyNot) {
  const { hint, rules } = state.answer;
  const { title, reason } = summaryOf(state);
  write(card, "h2", title);
  find(card, ".reason").replaceChildren(reason, " ", drawLessonLink(hint?.lesson));
  write(card, ".note", hint?.note ?? "").hidden = !hint?.note;
  const wasOpen = Boolean(card.querySelector(".compared details[open]"));
  offerSides(find(card, ".compared"), hint?.compare ?? [], rules);
  card.querySelector(".compared details")?.toggleAttribute("open", wasOpen);
  find(card, ".ranking").hidden = !hint;
  if (!hint) return;
  const forPoints = say(
    "The average of all points still to come, and how far that is behind the best",
  );
  write(card, ".ranking caption", hint.title ?? forPoints);
  // Translators: heads a column of moves, such as "Hold 5, 5".
  const move = say("Move");
  // Translators: heads a narrow column: how many points each move loses against the best.
  const cost = say("Cost");
  const headings = hint.prize
    ? [move, sayAs("probability", "Chance"), say("Points")]
    : [move, say("Points to come"), cost];
  const ranks = hint.options.map((option, place) => ({
    name: place ? drawWhyNot(option, askWhyNot) : option.label,
    figures: figuresOf(option),
    kind: option.cost ? "" : "top",
  }));
  drawFigures(find(card, ".ranking table"), headings, ranks);
}

/** @param {Option} option @param {(move: string) => void} askWhyNot */
function drawWhyNot({ label, move }, askWhyNot) {
  const button = make("button", { type: "button", title: say("Why not this?") }, label);
  button.addEventListener("click", () => askWhyNot(move));
  return button;
}

/** @param {Option} option */
function figuresOf({ points, cost, chance }) {
  if (chance) return [chance, figure(points, 1)];
  // Translators: stands in the Cost column for a move that loses nothing.
  return [figure(points, 1), cost ? costInFigures(cost) : sayAs("of the moves", "best")];
}
