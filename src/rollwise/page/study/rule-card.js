// A whole course on one page, to print.

import { here } from "../lib/address.js";
import { find, make, template, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";
import { mount } from "../lib/router.js";
import { argumentsIn, call } from "../net/transport.js";
import { drawPrices } from "./rules-of-thumb.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { choice, stages, terms, card } = await call("course", argumentsIn("course", here().query));
  if (signal.aborted) return;
  const screen = find(template("rule-card"), ".cards");
  const lessons = stages.flatMap((stage) => stage.lessons);
  lessons.sort((one, other) => card.indexOf(one.key) - card.indexOf(other.key));
  write(screen, "h2", say("Rules of thumb for {game}", { game: choice.games[choice.game] }));
  find(screen, "ol").append(
    ...lessons.map(({ title, text }) => make("li", {}, make("b", {}, title), " ", text)),
  );
  find(screen, "h3").after(drawPrices(lessons.find(({ prices }) => prices.length)?.prices ?? []));
  write(screen, ".terms", terms);
  find(screen, ".print").addEventListener("click", () => print());
  mount(screen, say("Rule card · Rollwise"));
  find(screen, "h1").focus();
}
