// The dialog that sets a hint's move beside the others.

/** @import { Hint, Option, RulesView as Rules } from "../net/types.js" */

import { openDialog } from "../lib/dialog.js";
import { make } from "../lib/dom.js";
import { figure, sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { drawSides } from "./advice.js";
import { openSettings } from "./settings.js";

const OTHERS_LISTED = 6;

/** @param {Hint} hint @param {Rules} rules */
export function openComparison({ reason, note, compare, options }, rules) {
  const others = make(
    "ol",
    { "aria-label": say("The next best moves") },
    ...options.slice(1, OTHERS_LISTED).map(drawOption),
  );
  const body = make(
    "div",
    { class: "body", tabindex: "0" },
    make("p", {}, sentences(reason, note)),
    drawSides(compare, rules),
    make("details", { class: "folded" }, make("summary", {}, say("Other moves")), others),
  );
  const toSettings = make("button", { type: "button", class: "plain" }, say("Settings"));
  toSettings.addEventListener("click", openSettings);
  const done = make("button", { type: "button", class: "primary dismiss" }, say("Done"));
  const content = new DocumentFragment();
  content.append(body, make("footer", {}, toSettings, done));
  openDialog(options[0].label, content);
}

/** @param {Option} option */
function drawOption({ label, cost, chance }) {
  const verdict = make("span", { class: "cost" }, chance ?? costInWords(cost));
  return make("li", {}, make("span", {}, label), " ", verdict);
}

/** @param {number} cost */
function costInWords(cost) {
  // Translators: beside a move that is worth as much as the best one.
  if (!cost) return say("just as good");
  // Translators: {points} always has one decimal place, as in 2.2.
  if (cost < 0.05) return say("under {points} points worse", { points: figure(0.1, 1) });
  // Translators: {points} always has one decimal place, as in 2.2.
  return say("{points} points worse", { points: figure(cost, 1) });
}
