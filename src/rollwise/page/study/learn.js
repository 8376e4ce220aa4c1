// Learn: the player's rating, and the one thing to do next.

/** @import { Path, Step } from "../net/types.js" */

import { openSettings } from "../coach/settings.js";
import { pathOfStep } from "../home/next-step.js";
import { addressOf, here, linkTo } from "../lib/address.js";
import { Chart } from "../lib/chart.js";
import { find, template, write } from "../lib/dom.js";
import { figure, inARow, signed } from "../lib/figures.js";
import { plural, say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";
import { mount } from "../lib/router.js";
import { onReturn } from "../net/connection.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { answers, latest, SOON_MS } from "../net/working.js";
import { offerChoice } from "./choice.js";
import { drawHabit } from "./habits.js";

const MOST_DOTS = 30;

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { player = "", game = "" } = Object.fromEntries(here().query);
  const state = { asked: { player, game }, path: await call("path", { player, game }) };
  if (signal.aborted) return;
  const screen = find(template("learn"), ".learn");
  const chart = new Chart(find(screen, ".chart"));
  const drawChoice = offerChoice(find(screen, ".whose"), choose);
  const fresh = latest(signal);

  function draw() {
    const { choice, step, habits } = state.path;
    drawChoice(choice);
    drawRating(find(screen, ".rating"), state.path);
    drawStep(find(screen, ".step"), step);
    drawLine(find(screen, ".over-time"), chart, state.path);
    refill(find(screen, ".habits ol"), habits, (habit) => drawHabit(habit, choice), choice);
    find(screen, ".habits").hidden = !habits.length;
    drawEntries(screen, state.path);
  }

  async function load() {
    const ask = () => call("path", state.asked);
    try {
      for await (const path of answers(ask, fresh(), ({ grading }) => (grading ? SOON_MS : 0))) {
        state.path = path;
        draw();
      }
    } catch (error) {
      report(error);
    }
  }

  /** @param {{player?: string, game?: string}} change */
  function choose(change) {
    const { asked, path } = state;
    const player = asked.player || path.choice.player;
    state.asked = { player, game: asked.game || path.choice.game, ...change };
    const address = addressOf(`/learn?${new URLSearchParams(state.asked)}`);
    history.replaceState(history.state, "", address);
    load();
  }

  find(screen, ".settings").addEventListener("click", openSettings);
  draw();
  mount(screen, say("Learn · Rollwise"));
  find(screen, "h1").focus();
  if (state.path.grading) load();
  onReturn(load, signal);
}

/** @param {HTMLElement} card @param {Path} path */
function drawRating(card, { rating, played, grading, problem }) {
  const none = played
    ? say("It comes from the decisions that you make with the dice in view, and without hints.")
    : say("Finish a game, and you will see what your decisions are worth with the luck taken out.");
  const waiting = grading ? say("The coach is going through your games…") : (problem ?? "");
  const change = signed(rating?.change ?? 0, 0);
  write(card, "h2", rating?.headline ?? say("No rating yet"));
  // Translators: how a rating moved, as in "+3 since the game before".
  write(card, ".change", rating?.change ? say("{change} since the game before", { change }) : "");
  write(card, ".margin", rating?.margin ?? (waiting ? "" : none));
  write(card, ".rough", waiting || (rating?.rough ?? ""));
}

/** @param {HTMLElement} card @param {Step} step */
function drawStep(card, step) {
  const labels = {
    lesson: say("Open the lesson"),
    puzzles: say("Solve them"),
    play: say("Choose a game"),
  };
  write(card, "h2", step.title);
  write(card, ".why", step.why);
  linkTo(write(card, "a", labels[step.kind]), pathOfStep(step));
}

/** @param {HTMLElement} card @param {Chart} chart @param {Path} path */
function drawLine(card, chart, { rating, best_mean }) {
  const line = rating?.line ?? [];
  card.hidden = line.length < 2;
  if (card.hidden || !best_mean) return;
  const every = Math.ceil(line.length / 6);
  const mean = figure(best_mean);
  write(card, ".aside", say("The dashed line is perfect play’s average, {mean}.", { mean }));
  chart.draw({
    label: say("Ratings, from the earliest game: {figures}", { figures: inARow(line) }),
    mark: best_mean,
    points: line.map((value, place) => ({
      value,
      dot: line.length <= MOST_DOTS,
      tick: place % every ? "" : figure(place + 1),
    })),
  });
}

/** @param {HTMLElement} screen @param {Path} path */
function drawEntries(
  screen,
  { choice: { player, game }, lessons, lessons_done: done, is_offered },
) {
  const whose = new URLSearchParams({ player, game });
  linkTo(find(screen, ".to-lessons"), `/lessons?${whose}`);
  linkTo(find(screen, ".to-practice"), `/practice?${whose}`);
  linkTo(
    find(screen, ".to-advisor"),
    `/advisor?${new URLSearchParams(is_offered ? { game } : {})}`,
  );
  const finished = plural(
    "{done} of {count} lesson finished.",
    "{done} of {count} lessons finished.",
    lessons,
    { done },
  );
  write(screen, ".to-lessons span", lessons ? finished : say("For Yacht Dice and for Crag."));
}
