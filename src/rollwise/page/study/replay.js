// A review's replay: the chart of the expected score, its slider, and the position that they point at.

/** @import { SheetState } from "../board/state.js" */
/** @import { GameReview, MomentView as Moment, PlayerReview } from "../net/types.js" */

import { Sheet } from "../board/sheet.js";
import { Tray } from "../board/tray.js";
import { offerSides } from "../coach/advice.js";
import { Chart } from "../lib/chart.js";
import { find } from "../lib/dom.js";
import { figure, inARow, sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { describe, spoken } from "./moment.js";
import { rollsLeft } from "./rolls-left.js";

export class Replay {
  #tray = new Tray();
  #sheet = new Sheet();

  /** @param {HTMLElement} screen @param {(place: number) => void} goTo */
  constructor(screen, goTo) {
    this.through = find(screen, ".through");
    this.moment = find(screen, ".moment");
    this.goTo = goTo;
    this.chart = new Chart(find(this.through, ".chart"));
    this.moment.prepend(this.#tray.element);
    this.moment.append(this.#sheet.element);
    const slider = /** @type {HTMLInputElement} */ (find(this.through, "input"));
    this.slider = slider;
    slider.addEventListener("input", () => goTo(slider.valueAsNumber));
    find(screen, ".earlier").addEventListener("click", () => goTo(slider.valueAsNumber - 1));
    find(screen, ".later").addEventListener("click", () => goTo(slider.valueAsNumber + 1));
  }

  /** @param {GameReview} review @param {PlayerReview & {is_you: boolean}} player
   * @param {number} place */
  draw({ rules, grades }, player, place) {
    const { moments, mean, graded } = player;
    const moment = moments[place];
    this.through.hidden = !graded;
    this.moment.hidden = !graded;
    if (!graded) return;
    this.slider.max = String(moments.length - 1);
    this.slider.value = String(place);
    this.slider.setAttribute("aria-valuetext", spoken(moment, grades));
    const label = sentences(
      player.is_you
        ? say("Your expected final score, by round.")
        : say("The expected final score by round, for {name}.", { name: player.name }),
      player.headline,
      say("The dashed line is best play’s average, and the slider steps through it."),
    );
    const points = moments.map(({ expected, move, better, round }, at) => ({
      value: expected,
      kind: better ? "slip" : move ? "decision" : "roll",
      dot: Boolean(better),
      tick: round % 2 && round !== moments[at - 1]?.round ? figure(round) : "",
    }));
    this.chart.draw({ label, points, mark: mean, chosen: place, choose: this.goTo });
    this.#drawBoard(rules, moment);
    find(this.moment, ".described").replaceChildren(...describe(moment, grades));
    offerSides(find(this.moment, ".compared"), moment.compare, rules);
  }

  /** @param {GameReview["rules"]} rules @param {Moment} moment */
  #drawBoard(rules, moment) {
    const { dice, held, scores, previews, move, better_move, better_held } = moment;
    this.#tray.draw({
      mode: "still",
      dice,
      held,
      marks: Object.fromEntries((better_held ?? []).map((place) => [place, "better"])),
      prompt: promptFor(moment),
    });
    /** @type {SheetState["marks"]} */
    const marks = {};
    for (const { key } of rules.categories) {
      if (move === `score ${key}`) marks[key] = "played";
      if (better_move === `score ${key}`) marks[key] = "better";
    }
    this.#sheet.draw({ mode: "still", rules, columns: [{ scores }], previews, marks });
  }

  reveal() {
    this.slider.focus({ preventScroll: true });
    this.moment.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Moment} moment */
function promptFor({ dice, rolls_left, better_held }) {
  if (!dice.length) return say("No dice were entered");
  const facts = [rollsLeft(rolls_left)];
  const faces = inARow((better_held ?? []).map((place) => dice[place]).sort());
  // Translators: a short remark over the dice, in a review: "better to hold 5, 5".
  if (faces) facts.push(say("better to hold {faces}", { faces }));
  else if (better_held) facts.push(say("better to roll them all"));
  return facts.join(" · ");
}
