// A game's rules of thumb, each with a pictured example and a way to its puzzles.

/** @import { Course, Lesson } from "../net/types.js" */

import { Tray } from "../board/tray.js";
import { addressOf, here, linkTo } from "../lib/address.js";
import { drawChips } from "../lib/chips.js";
import { find, make, template } from "../lib/dom.js";
import { plural, say } from "../lib/messages.js";
import { mount } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { latest } from "../net/working.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { query } = here();
  const first = await call("course", { game: query.get("game") ?? "" });
  if (signal.aborted) return;
  const screen = find(template("lessons"), ".lessons");
  const list = find(screen, ".course");
  const fresh = latest(signal);

  /** @param {Course} course */
  function draw({ game, games, lessons }) {
    drawChips(find(screen, ".chips"), Object.entries(games), game, choose);
    list.replaceChildren(...lessons.map((lesson, place) => drawLesson(game, lesson, place + 1)));
  }

  /** @param {string} game */
  async function choose(game) {
    const question = fresh();
    const course = await call("course", { game }).catch(report);
    if (!course || question.aborted) return;
    history.replaceState(history.state, "", addressOf(`/lessons?game=${game}`));
    draw(course);
  }

  draw(first);
  mount(screen, say("Lessons · Rollwise"));
  find(screen, "h1").focus();
  const done = first.lessons.findIndex(({ key }) => key === query.get("after"));
  if (done >= 0) list.children[done + 1]?.scrollIntoView();
}

/** @param {string} game @param {Lesson} lesson @param {number} number */
function drawLesson(game, { key, title, text, dice, held, caption, puzzles }, number) {
  const label = plural("Try {count} puzzle: {lesson}", "Try {count} puzzles: {lesson}", puzzles, {
    lesson: title,
  });
  const link = make(
    "a",
    { class: "plain", "aria-label": label },
    plural("Try {count} puzzle", "Try {count} puzzles", puzzles),
  );
  const tray = new Tray();
  tray.draw({ mode: "still", dice, held, prompt: caption });
  tray.element.ariaLabel = say("Example: {lesson}", { lesson: title });
  return make(
    "section",
    { class: "card lesson" },
    // Translators: a lesson's heading, as in "2. Keep a pair".
    make("h2", {}, say("{number}. {title}", { number, title })),
    make("p", {}, text),
    tray.element,
    linkTo(link, `/practice?${new URLSearchParams({ game, lesson: key })}`),
  );
}
