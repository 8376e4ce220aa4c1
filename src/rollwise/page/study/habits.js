/** @import { Choice, Habit } from "../net/types.js" */

import { linkTo } from "../lib/address.js";
import { make } from "../lib/dom.js";
import { figure } from "../lib/figures.js";
import { say } from "../lib/messages.js";

/** @param {Habit} habit @param {Choice} choice */
export function drawHabit({ id, name, tip, points, trend, lesson }, { player, game }) {
  const slots = { points: figure(points, 1) };
  const costs = {
    // Translators: what a bad habit costs. The figure always has a decimal, as in 4.0.
    unknown: say("{points} points a game", slots),
    better: say("{points} points a game · improving", slots),
    worse: say("{points} points a game · getting worse", slots),
    steady: say("{points} points a game · no clear change", slots),
  };
  // Translators: a link to puzzles that train one bad habit away.
  const drill = make("a", { class: "plain" }, say("Drill"));
  drill.setAttribute("aria-label", say("Drill: {habit}", { habit: name }));
  // Translators: a link to the lesson that cures one bad habit.
  const learn = make("a", { class: "plain" }, say("Lesson"));
  learn.setAttribute("aria-label", say("Lesson: {title}", { title: lesson?.title ?? "" }));
  const place = lesson && { player, game: lesson.game, lesson: lesson.key };
  return make(
    "li",
    {},
    make(
      "div",
      {},
      make("b", {}, name),
      make("p", { class: "cost", "data-trend": trend ?? "" }, costs[trend ?? "unknown"]),
      make("p", { class: "aside" }, tip),
    ),
    make(
      "p",
      { class: "buttons" },
      place ? linkTo(learn, `/lesson?${new URLSearchParams(place)}`) : "",
      linkTo(drill, `/practice?${new URLSearchParams({ player, game, habit: id })}`),
    ),
  );
}
