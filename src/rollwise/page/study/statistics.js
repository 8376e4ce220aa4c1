// History's figures: the tiles, the two charts and the average of each row.

/** @import { History, Point } from "../net/types.js" */

import { Chart } from "../lib/chart.js";
import { find, write } from "../lib/dom.js";
import { figure, inARow, sentences, signed, tally } from "../lib/figures.js";
import { drawFigures } from "../lib/figures-table.js";
import { plural, say, sayAs } from "../lib/messages.js";
import { drawTiles } from "./tiles.js";

const MOST_DOTS = 30;

/** @param {number | null} number @param {number} digits */
const ifKnown = (number, digits = 0) => (number === null ? null : figure(number, digits));

export class Statistics {
  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.screen = screen;
    this.scores = new Chart(find(screen, ".scores .chart"));
    this.losses = new Chart(find(screen, ".losses .chart"));
  }

  /** @param {History} history */
  draw(history) {
    const { screen } = this;
    const { played, points, ungraded, rows } = history;
    const neverGraded = ungraded === 0 && points.every(({ lost }) => lost === null);
    find(screen, ".in-all").hidden = !played;
    find(screen, ".scores").hidden = points.length < 2;
    find(screen, ".by-row").hidden = !points.length;
    find(screen, ".losses").hidden = points.length < 2 || neverGraded;
    drawTiles(find(screen, ".tiles"), tilesOf(history));
    write(screen, ".waiting", history.problem ?? waitingFor(ungraded));
    this.#drawCharts(history);
    drawFigures(
      find(screen, ".means"),
      [
        sayAs("sheet", "Row"),
        say("Average"),
        // Translators: heads a narrow column: what a perfect player averages in each row.
        say("Perfect"),
        // Translators: heads a narrow column: the player's average less a perfect player's.
        say("Gap"),
      ],
      rows.map(({ name, own, best }) => ({
        name,
        figures: [figure(own, 1), ifKnown(best, 1) ?? "", best === null ? "" : signed(own - best)],
      })),
    );
  }

  /** @param {History} history */
  #drawCharts({ points, best_mean }) {
    const each = points[0]?.last ?? 1;
    const grouped =
      each > 1
        ? plural(
            "Each point is the average of {count} game.",
            "Each point is the average of {count} games.",
            each,
          )
        : say("Game by game.");
    const dashed = best_mean
      ? say("The dashed line is perfect play’s average, {mean}.", { mean: figure(best_mean, 1) })
      : "";
    write(this.screen, ".scores .aside", sentences(grouped, dashed));
    write(
      this.screen,
      ".losses .aside",
      sentences(grouped, say("Lower is better, and luck plays no part.")),
    );
    const [scores, losses] = [points.map(({ score }) => score), points.map(({ lost }) => lost)];
    this.scores.draw({
      label: say("Scores, from the earliest game: {figures}", { figures: readOut(scores) }),
      mark: best_mean,
      points: plotted(points, scores),
    });
    this.losses.draw({
      label: say("Points lost, from the earliest game: {figures}", { figures: readOut(losses) }),
      mark: 0,
      points: plotted(points, losses),
    });
  }
}

/** @param {History} history @returns {[string, string | null][]} */
function tilesOf(history) {
  const { wins, contests } = history;
  // Translators: games won, out of those that were played against others.
  const won = say("{wins} of {games}", { wins: tally(wins), games: figure(contests) });
  return [
    // Translators: under the number of games that were played, in a small tile.
    [plural("Game played", "Games played", history.played), figure(history.played)],
    // Translators: under a figure, in a small tile. A Best is the player's highest score.
    [say("Best, solo"), ifKnown(history.best)],
    [
      say("Best, no hints"),
      history.best_unaided === history.best ? null : ifKnown(history.best_unaided),
    ],
    [say("Best, imported"), ifKnown(history.best_imported)],
    [say("Best, real dice"), ifKnown(history.best_real)],
    [say("Best, Today’s dice"), ifKnown(history.best_daily)],
    [say("Average"), ifKnown(history.mean, 1)],
    // Translators: the average that a player's decisions would earn with ordinary luck.
    [say("Rating"), ifKnown(history.rating)],
    [say("Wins"), contests ? won : null],
  ];
}

/** @param {number | null} ungraded */
function waitingFor(ungraded) {
  if (ungraded === null) return say("The coach is warming up.");
  return ungraded
    ? plural("Reviewing {count} more game…", "Reviewing {count} more games…", ungraded)
    : "";
}

/** @param {(number | null)[]} values */
function readOut(values) {
  // Translators: in place of a figure in a list, for a game that has not been graded.
  return inARow(values.map((value) => ifKnown(value) ?? say("not known")));
}

/** @param {Point[]} points @param {(number | null)[]} values */
function plotted(points, values) {
  const every = Math.ceil(points.length / 6);
  return points.map(({ first }, place) => ({
    value: values[place],
    dot: points.length <= MOST_DOTS,
    tick: place % every ? "" : figure(first),
  }));
}
