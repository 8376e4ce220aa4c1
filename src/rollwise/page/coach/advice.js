// What hints, the Advisor, reviews and practice have in common.

/** @import { LessonLink, RulesView as Rules, SideView as Side } from "../net/types.js" */

import { linkTo } from "../lib/address.js";
import { make } from "../lib/dom.js";
import { figure, percent, sentences, signed } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";

export const warmingInWords = () =>
  say("The coach is getting this game ready. That takes a few seconds.");

const ENDINGS_SHOWN = 5;
const LEAST_CHANCE = 0.005; // any less would be shown as 0%

/** @param {number} cost */
export function costInFigures(cost) {
  // Translators: a cost in points that is too small to show, as in "under 0.1".
  return cost < 0.05 ? say("under {least}", { least: figure(0.1, 1) }) : figure(cost, 1);
}

/** @param {LessonLink | null | undefined} lesson @param {string} player whose progress it is */
export function drawLessonLink(lesson, player = "") {
  if (!lesson) return "";
  const { game, key, title } = lesson;
  const link = make("a", { class: "link" }, say("Lesson: {title}", { title }));
  return linkTo(link, `/lesson?${new URLSearchParams({ player, game, lesson: key })}`);
}

/** So that the figures that are shown add up. @param {number} points */
const inTenths = (points) => Math.round(10 * points) / 10;

/** Where the gap between two moves comes from. @param {Side[]} sides @param {Rules} rules */
function ledgerOf([best, other], { bonus }) {
  const whole = inTenths(best.value) - inTenths(other.value);
  const now = inTenths(best.now) - inTenths(other.now);
  const forBonus = inTenths((bonus?.pays ?? 0) * ((best.bonus ?? 0) - (other.bonus ?? 0)));
  const slots = {
    whole: signed(whole),
    now: signed(now),
    bonus: signed(forBonus),
    later: signed(whole - now - forBonus),
  };
  // Translators: each figure is points with a sign, as in "+2.1".
  if (!forBonus) return say("The gap is {whole}: {now} this turn, and {later} later.", slots);
  return say(
    "The gap is {whole}: {now} this turn, {bonus} for the bonus, and {later} in later rows.",
    slots,
  );
}

/** Two moves side by side. @param {Side[]} sides @param {Rules} rules */
export function drawSides(sides, rules) {
  const chance = (share = 0) => (share < LEAST_CHANCE ? "–" : percent(share));
  /** @param {string} name @param {(side: Side) => string} read */
  const line = (name, read, kind = "") =>
    make(
      "tr",
      { class: kind },
      make("th", { scope: "row" }, name),
      ...sides.map((side) => make("td", {}, read(side))),
    );
  const likeliest = (/** @type {string} */ key) =>
    Math.max(...sides.map(({ endings }) => endings[key] ?? 0));
  const rows = rules.categories
    .filter(({ key }) => likeliest(key) >= 0.02)
    .sort((a, b) => likeliest(b.key) - likeliest(a.key))
    .slice(0, ENDINGS_SHOWN);
  const headings = [say("On average"), ...sides.map(({ label }) => label)];
  const table = make(
    "table",
    { class: "sides", "aria-label": say("The two moves") },
    make(
      "thead",
      {},
      make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text))),
    ),
    make(
      "tbody",
      {},
      line(say("Points this turn"), ({ now }) => figure(inTenths(now), 1)),
      line(say("Points later"), ({ now, value }) => figure(inTenths(value) - inTenths(now), 1)),
      line(say("In all"), ({ value }) => figure(inTenths(value), 1), "whole"),
      sides.some(({ bonus }) => (bonus ?? 0) >= LEAST_CHANCE)
        ? line(say("Chance of the bonus"), ({ bonus }) => chance(bonus ?? 0))
        : "",
      ...rows.map(({ key, name }) =>
        // Translators: beside the chance that the turn ends with a score in that row.
        line(say("Ends in {row}", { row: name }), ({ endings }) => chance(endings[key])),
      ),
    ),
  );
  const isOpenEnded = sides.some(({ endings }) => Object.keys(endings).length > 1);
  // Translators: under a table of the chances that a turn ends in each row.
  const caveat = isOpenEnded ? say("These chances allow for changing your aim after a roll.") : "";
  const words = sides.length > 1 ? sentences(ledgerOf(sides, rules), caveat) : "";
  const ledger = words && make("p", { class: "aside" }, words);
  return make("div", { class: "sides-place" }, table, ledger);
}

/** The same, folded away until it is asked for. It stays open for as long as the moves are the same.
 * @param {Element} place @param {Side[]} sides @param {Rules} rules */
export function offerSides(place, sides, rules) {
  refill(place, sides.length < 2 ? [] : [sides], () =>
    make(
      "details",
      { class: "folded" },
      make("summary", {}, say("Compare the two moves")),
      drawSides(sides, rules),
    ),
  );
}
