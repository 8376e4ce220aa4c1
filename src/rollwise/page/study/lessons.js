// A game's course: its stages, and how far the player is with each lesson.

/** @import { Choice, CourseView, Lesson, Stage } from "../net/types.js" */

import { Tray } from "../board/tray.js";
import { addressOf, here, linkTo } from "../lib/address.js";
import { drawIcon, find, make, template } from "../lib/dom.js";
import { plural, say } from "../lib/messages.js";
import { mount } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { argumentsIn, call } from "../net/transport.js";
import { latest } from "../net/working.js";
import { offerChoice } from "./choice.js";
import { drawPrices, drawSolved } from "./rules-of-thumb.js";

/** @param {Lesson} lesson */
const isDone = ({ solved }) => solved.every(Boolean);

/** @param {AbortSignal} signal */
export async function show(signal) {
  let course = await call("course", argumentsIn("course", here().query));
  if (signal.aborted) return;
  const screen = find(template("lessons"), ".lessons");
  const drawChoice = offerChoice(find(screen, ".whose"), choose);
  const fresh = latest(signal);

  function draw() {
    drawChoice(course.choice);
    linkTo(find(screen, ".to-card"), `/card?game=${course.choice.game}`);
    const stages = course.stages.map((stage, place) => drawStage(stage, place + 1, course));
    find(screen, ".course").replaceChildren(...stages);
  }

  /** @param {{player?: string, game?: string}} change */
  async function choose(change) {
    const question = fresh();
    const asked = { player: course.choice.player, game: course.choice.game, ...change };
    const chosen = await call("course", asked).catch(report);
    if (!chosen || question.aborted) return;
    history.replaceState(history.state, "", addressOf(`/lessons?${new URLSearchParams(asked)}`));
    course = chosen;
    draw();
  }

  draw();
  mount(screen, say("Lessons · Rollwise"));
  find(screen, "h1").focus();
  screen.querySelector("[open]")?.scrollIntoView({ block: "nearest" });
}

/** @param {Stage} stage @param {number} number @param {CourseView} course */
function drawStage({ title, about, lessons }, number, { choice, next }) {
  const done = lessons.filter(isDone).length;
  const standing =
    done === lessons.length
      ? make("p", { class: "finished" }, drawIcon("star"), say("Stage finished"))
      : make("p", { class: "aside" }, about);
  return make(
    "section",
    { class: "card stage" },
    // Translators: a part of a course, as in "Stage 2: Where to score".
    make("h2", {}, say("Stage {number}: {title}", { number, title })),
    standing,
    ...lessons.map((lesson) => drawLesson(lesson, choice, lesson.key === next)),
  );
}

/** @param {Lesson} lesson @param {Choice} choice @param {boolean} isNext */
function drawLesson(lesson, { player, game }, isNext) {
  const { key, title, text, about, prices, dice, held, caption, solved } = lesson;
  const left = solved.filter((each) => !each).length || solved.length;
  const link = make(
    "a",
    {
      class: isNext ? "primary" : "plain",
      "aria-label": plural("Try {count} puzzle: {lesson}", "Try {count} puzzles: {lesson}", left, {
        lesson: title,
      }),
    },
    plural("Try {count} puzzle", "Try {count} puzzles", left),
  );
  const tray = new Tray();
  tray.draw({ mode: "still", dice, held, prompt: caption });
  tray.element.ariaLabel = say("Example: {lesson}", { lesson: title });
  // Translators: said of a lesson whose puzzles are all solved.
  const tick = make("span", { role: "img", "aria-label": say("Finished") }, drawIcon("tick"));
  const mark = make("span", { class: "tick-place" }, isDone(lesson) ? tick : "");
  // Translators: a small tag on the lesson to take now.
  const tag = isNext ? make("span", { class: "tag" }, say("Up next")) : "";
  const isBegun = solved.includes(true) && !isDone(lesson);
  const details = make(
    "details",
    { class: "lesson" },
    make("summary", {}, mark, make("b", {}, title), isBegun ? drawSolved(solved) : tag),
    make("p", {}, text),
    make("p", { class: "aside" }, about),
    drawPrices(prices),
    tray.element,
    linkTo(link, `/lesson?${new URLSearchParams({ player, game, lesson: key })}`),
  );
  details.open = isNext;
  return details;
}
