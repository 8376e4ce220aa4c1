// Parts that review, history and practice share.

/** @import { Choice, RulesView as Rules, Working } from "../net/types.js" */

import { WARMING, WARMING_POLL_MS } from "../coach/advice.js";
import { here } from "../lib/address.js";
import { drawDie } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
import { go, mount } from "../lib/router.js";
import { saveFile } from "../lib/saving.js";
import { counted } from "../lib/words.js";
import { report } from "../net/refusal.js";

/** Ask until the coach has warmed up, and say so meanwhile.
 * @template {object} T @param {() => Promise<T | Working>} ask @param {AbortSignal} signal */
export async function whenWarm(ask, signal) {
  /** @type {HTMLElement | undefined} */
  let waiting;
  while (true) {
    const answer = await ask();
    if (signal.aborted) return null;
    if (!("working" in answer)) return answer;
    if (!waiting) {
      waiting = find(template("missing"), "main");
      mount(waiting, "Rollwise");
      write(waiting, "h1", "Warming up…").focus();
    }
    const share = Math.round(100 * answer.progress);
    write(waiting, "p", share ? `Working out the chances: ${share}%` : WARMING);
    await new Promise((wake) => setTimeout(wake, WARMING_POLL_MS));
  }
}

/** @param {HTMLElement} list @param {[string, string | number | null][]} figures */
export function drawTiles(list, figures) {
  const known = figures.filter(([, figure]) => figure !== null);
  list.replaceChildren(
    ...known.map(([name, figure]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, String(figure))),
    ),
  );
}

/** @param {string} label @param {boolean} pressed @param {() => void} press */
export function chip(label, pressed, press) {
  const button = make("button", { type: "button", "aria-pressed": String(pressed) }, label);
  button.addEventListener("click", press);
  return button;
}

/** Whose figures, and at which game. The choice lives in the address.
 * @param {HTMLElement} place @param {Choice} choice */
export function drawChoice(place, { player, players, game, games }) {
  /** @param {Record<string, string>} change */
  const choose = (change) =>
    go(`${here().path}?${new URLSearchParams({ player, game, ...change })}`, {
      replace: true,
    });
  const who = make(
    "select",
    { "aria-label": "Player" },
    ...players.map((name) => new Option(name, name)),
  );
  who.value = player;
  who.addEventListener("change", () => choose({ player: who.value }));
  const chips = Object.entries(games).map(([key, name]) =>
    chip(name, key === game, () => choose({ game: key })),
  );
  place.replaceChildren(make("div", { class: "chips" }, who, ...chips));
}

/** A position in small: the dice, and every row with its score or what it would pay.
 * With `press`, the dice and the open rows are buttons.
 * @param {Rules} rules
 * @param {{dice: number[], held: number[], rolls_left: number, previews: Record<string, number>,
 *   scores?: Record<string, number>, move?: string | null, better_move?: string | null,
 *   better_held?: number[] | null}} position
 * @param {{die: (place: number) => void, row: (key: string) => void}} [press] */
export function drawPosition(rules, position, press) {
  const { dice, held, rolls_left, previews, scores, move, better_move, better_held } = position;
  const cups = dice.map((face, place) => {
    const isHeld = held.includes(place);
    const name = `Die ${place + 1}: ${face}`;
    if (!press || !rolls_left) {
      return make(
        "span",
        {
          role: "img",
          class: better_held?.includes(place) ? "better" : "",
          "aria-label": [name, isHeld && "held", better_held?.includes(place) && "better to hold"]
            .filter(Boolean)
            .join(", "),
        },
        drawDie(face, isHeld),
      );
    }
    const attributes = { type: "button", "aria-label": name, "aria-pressed": String(isHeld) };
    const button = make("button", attributes, drawDie(face, isHeld));
    button.addEventListener("click", () => press.die(place));
    return button;
  });
  const rows = rules.categories.map(({ key, name, face }, place, all) => {
    const isOpen = key in previews;
    const figure = make(
      "b",
      {},
      String(isOpen ? previews[key] : scores ? (scores[key] ?? "") : "filled"),
    );
    const kind = isOpen ? `open${move === `score ${key}` ? " chosen" : ""}` : "done";
    const row = make(
      press && isOpen ? "button" : "span",
      { class: kind, "data-key": key },
      name,
      " ",
      figure,
    );
    if (better_move === `score ${key}`) figure.before(make("small", { class: "better" }, "better"));
    row.addEventListener("click", () => isOpen && press?.row(key));
    return make(
      "li",
      { class: place && !face !== !all[place - 1].face ? "opens-section" : "" },
      row,
    );
  });
  const left = make("p", {}, `${rolls_left ? counted(rolls_left, "roll") : "No rolls"} left`);
  if (!dice.length) left.textContent = "No dice were entered";
  const kept = better_held?.map((place) => dice[place]).sort();
  if (kept)
    left.append(` · better to ${kept.length ? `hold ${kept.join(", ")}` : "roll them all"}`);
  return [
    make(
      "div",
      { class: "felt" },
      make("div", { class: "dice", "data-repeats": "" }, ...cups),
      left,
    ),
    make("ul", { class: "small-sheet" }, ...rows),
  ];
}

/** @param {Promise<Blob>} coming @param {string} name */
export async function download(coming, name) {
  const file = await coming.catch(report);
  if (file) saveFile([file], name);
}
