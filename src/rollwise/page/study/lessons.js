// A game's rules of thumb, each with a pictured example and a way to its puzzles.

/** @import { Lesson } from "../net/types.js" */

import { here, linkTo } from "../lib/address.js";
import { picture } from "../lib/dice.js";
import { find, make, template } from "../lib/dom.js";
import { go, mount } from "../lib/router.js";
import { counted } from "../lib/words.js";
import { call } from "../net/transport.js";
import { chip } from "./study.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { query } = here();
  const { game, games, lessons } = await call("course", { game: query.get("game") ?? "" });
  if (signal.aborted) return;
  const screen = find(template("lessons"), ".lessons");
  const choose = (/** @type {string} */ key) => go(`/lessons?game=${key}`, { replace: true });
  find(screen, ".chips").append(
    ...Object.entries(games).map(([key, name]) => chip(name, key === game, () => choose(key))),
  );
  const cards = lessons.map((lesson, place) => drawLesson(game, lesson, place + 1));
  find(screen, "main").append(...cards);
  mount(screen, "Lessons · Rollwise");
  find(screen, "h1").focus();
  cards[lessons.findIndex(({ key }) => key === query.get("after")) + 1 || -1]?.scrollIntoView();
}

/** @param {string} game @param {Lesson} lesson @param {number} number */
function drawLesson(game, { key, title, text, dice, held, caption, puzzles }, number) {
  const label = `Try ${counted(puzzles, "puzzle")}`;
  const link = make("a", { class: "plain", "aria-label": `${label}: ${title}` }, label);
  return make(
    "section",
    { class: "card lesson" },
    make("h2", {}, `${number}. ${title}`),
    make("p", {}, text),
    make("figure", {}, picture(dice, held), make("figcaption", { class: "aside" }, caption)),
    linkTo(link, `/practice?${new URLSearchParams({ game, lesson: key })}`),
  );
}
