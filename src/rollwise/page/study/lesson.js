// One lesson: its rule, and its puzzles in turn.

/** @import { LessonVerdict } from "../net/types.js" */

import { here, linkTo } from "../lib/address.js";
import { find, template, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { go, mount } from "../lib/router.js";
import { call } from "../net/transport.js";
import { Puzzle } from "./puzzle.js";
import { drawSolved } from "./rules-of-thumb.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { game = "", lesson: key = "", player = "", ...more } = Object.fromEntries(here().query);
  const asked = { game, lesson: key, player, number: Number.parseInt(more.number, 10) || 0 };
  const { choice, rules, lesson, number, board } = await call("lesson_puzzle", asked);
  if (signal.aborted) return;
  const whose = { player: choice.player, game };
  const toLessons = `/lessons?${new URLSearchParams(whose)}`;
  const screen = find(template("lesson"), ".one-lesson");
  /** @type {{solved: boolean[], last: LessonVerdict | null}} */
  const state = { solved: lesson.solved, last: null };

  function draw() {
    find(screen, ".rule h2").replaceChildren(lesson.title, " ", drawSolved(state.solved));
  }

  /** @param {string | null} move @param {string | null} against */
  async function answer(move, against) {
    const last = await call("answer_lesson", { ...whose, lesson: key, number, move, against });
    Object.assign(state, { last, solved: last.solved });
    draw();
    const { verdict, ending, ends_a_stage: isGrand } = last;
    const count = verdict.right && !ending ? drawSolved(last.solved) : null;
    return { verdict, ending, isGrand, count, next: labelOfNext(last, number) };
  }

  function onNext() {
    const { next_number, next_lesson } = state.last ?? {};
    const place = next_number
      ? { lesson: key, number: String(next_number) }
      : next_lesson && { lesson: next_lesson.key, number: "0" };
    const path = place ? `/lesson?${new URLSearchParams({ ...whose, ...place })}` : toLessons;
    return go(path, { replace: true }).then(() => scrollTo(0, 0));
  }

  write(screen, ".text", lesson.text);
  screen.classList.toggle("priced", lesson.prices.length > 0);
  write(screen, ".about", lesson.about);
  linkTo(find(screen, ".to-lessons"), toLessons);
  const puzzle = new Puzzle({ rules, board, answer, onNext, isLesson: true }, signal);
  find(screen, "main").append(puzzle.element);
  draw();
  mount(screen, say("Lesson · Rollwise"));
  find(screen, "h1").focus();
}

/** @param {LessonVerdict} verdict @param {number} number of this puzzle */
function labelOfNext({ next_number, next_lesson }, number) {
  if (next_number) return next_number === number ? say("Try again") : say("Next puzzle");
  // Translators: {lesson} is the title of the next one.
  return next_lesson ? say("Next: {lesson}", { lesson: next_lesson.title }) : say("All lessons");
}
