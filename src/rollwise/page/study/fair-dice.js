// The faces rolled, and how to check a game.

import { drawDie } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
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
  for (const [place, count] of counts.entries()) {
    const bar = make("span", { class: "share" });
    bar.style.setProperty("--share", String(count / longest));
    const name = make("span", { class: "unseen" }, `Face ${place + 1}: `);
    list.append(make("li", {}, drawDie(place + 1), name, bar, count.toLocaleString()));
  }
  write(screen, ".verdict", verdict);
  const usual = `The line is what is expected of each face, ${expected.toFixed(0)}. Fair dice usually come within ${Math.ceil(margin)} of that.`;
  write(screen, ".margin", expected ? usual : "");

  mount(screen, "Are the dice fair? · Rollwise");
  find(screen, "h1").focus();
}
