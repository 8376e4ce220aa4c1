// The faces rolled, how to check a game, and games on shared dice.

import { here } from "../lib/address.js";
import { drawDie } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { mount } from "../lib/router.js";
import { call } from "../net/transport.js";
import { playSharedDice } from "./study.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const [{ counts, expected, margin, verdict }, home] = await Promise.all([
    call("faces", {}),
    call("home", {}),
  ]);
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
  const verdictLine = write(screen, ".verdict", verdict);
  const usual = `The line is what is expected of each face, ${expected.toFixed(0)}. Fair dice usually come within ${Math.ceil(margin)} of that.`;
  write(screen, ".margin", expected ? usual : "");

  const todays = home.games.map(({ rules }) => {
    const button = make("button", { type: "button", class: "primary" }, `Today’s ${rules.name}`);
    button.addEventListener(
      "click",
      once(() => playSharedDice({ game: rules.key })),
    );
    return button;
  });
  find(screen, ".today").append(...todays);
  const field = /** @type {HTMLInputElement} */ (find(screen, "input"));
  const playCode = once(() => playSharedDice({ code: field.value }));
  find(screen, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    playCode();
  });
  mount(screen, "Fair dice · Rollwise");
  find(screen, "h1").focus();
  if (here().query.has("part")) verdictLine.parentElement?.scrollIntoView({ block: "nearest" });
}
