// The faces rolled, and how to check a game.

import { drawDie } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
import { figure } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { mount } from "../lib/router.js";
import { call } from "../net/transport.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { counts, expected, margin, verdict } = await call("faces", {});
  if (signal.aborted) return;
  const screen = find(template("fair-dice"), ".fair");
  const longest = Math.max(...counts, expected + margin) || 1;
  const list = find(screen, ".faces-rolled");
  list.hidden = !expected;
  list.style.setProperty("--expected", String(expected / longest));
  list.style.setProperty("--digits", String(figure(longest).length));
  list.append(...counts.map((count, place) => drawFace(place + 1, count, count / longest)));
  write(screen, ".verdict", verdict);
  const usual = say(
    "The line is what is expected of each face, {expected}. Fair dice usually come within {margin} of that.",
    { expected: figure(expected), margin: figure(Math.ceil(margin)) },
  );
  write(screen, ".margin", expected ? usual : "");
  mount(screen, say("Are the dice fair? · Rollwise"));
  find(screen, "h1").focus();
}

/** @param {number} face @param {number} count @param {number} share of the longest bar */
function drawFace(face, count, share) {
  const bar = make("span", { class: "share" });
  bar.style.setProperty("--share", String(share));
  // Translators: how often one face of the dice was rolled.
  const spoken = say("Face {face}: {count}", { face, count: figure(count) });
  return make(
    "li",
    {},
    drawDie(face),
    make("span", { class: "unseen" }, spoken),
    bar,
    make("span", { class: "count", "aria-hidden": "true" }, figure(count)),
  );
}
