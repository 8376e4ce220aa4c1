// A review's replay: the chart of the expected score, its slider, and the position that they point at.

/** @import { SheetState } from "../board/state.js" */
/** @import { GameReview, MomentView as Moment, PlayerReview } from "../net/types.js" */

import { Sheet } from "../board/sheet.js";
import { Tray } from "../board/tray.js";
import { drawLessonLink, offerSides } from "../coach/advice.js";
import { Chart } from "../lib/chart.js";
import { find } from "../lib/dom.js";
import { figure, sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { drawMoves, spoken } from "./moment.js";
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

  /** @param {GameReview} review @param {PlayerReview & {is_you: boolean, id: string}} player
   * @param {number} place @param {boolean} isTrying whether a puzzle has the position's room */
  draw(review, player, place, isTrying) {
    const { rules, grades } = review;
    const { moments, mean, graded } = player;
    const moment = moments[place];
    this.through.hidden = !graded;
    this.moment.hidden = !graded || isTrying;
    if (!graded) return;
    this.slider.max = String(moments.length - 1);
    this.slider.value = String(place);
    this.slider.setAttribute("aria-valuetext", spoken(moment, grades));
    const label = sentences(
      player.is_you
        ? say("Your expected final score, by round.")
        : say("The expected final score by round, for {name}.", { name: player.name }),
      player.headline,
      say("The dashed line is perfect play’s average, and the slider steps through it."),
    );
    const points = moments.map(({ expected, move, better, round }, at) => ({
      value: expected,
      kind: better ? "slip" : move ? "decision" : "roll",
      dot: Boolean(better),
      tick: round % 2 && round !== moments[at - 1]?.round ? figure(round) : "",
    }));
    this.chart.draw({ label, points, mark: mean, chosen: place, choose: this.goTo });
    this.#drawBoard(rules, moment);
    const moves = drawMoves(moment, review, place === player.best_find);
    find(this.moment, ".moves").replaceChildren(...moves);
    const why = moment.gamble ?? moment.reason ?? "";
    find(this.moment, ".why").replaceChildren(why, " ", drawLessonLink(moment.lesson, player.id));
    find(this.moment, ".buttons").hidden = !moment.reason;
    offerSides(find(this.moment, ".compared"), moment.compare, rules);
  }

  /** @param {GameReview["rules"]} rules @param {Moment} moment */
  #drawBoard(rules, moment) {
    const { round, dice, held, rolls_left, scores, upper, previews, move, better_move } = moment;
    this.#tray.draw({
      mode: "still",
      dice,
      held: move ? [] : held,
      total: rules.asks_for_totals && dice.length ? dice.reduce((sum, face) => sum + face) : null,
      heading: say("Round {round}", { round }),
      prompt: dice.length ? rollsLeft(rolls_left) : say("No dice were entered"),
    });
    /** @type {SheetState["marks"]} */
    const marks = {};
    for (const { key } of rules.categories) {
      if (move === `score ${key}`) marks[key] = "played";
      if (better_move === `score ${key}`) marks[key] = "better";
    }
    this.#sheet.draw({ mode: "still", rules, columns: [{ scores, upper }], previews, marks });
  }

  reveal() {
    this.slider.focus({ preventScroll: true });
    this.#tray.element.scrollIntoView({ block: "center" });
  }
}
