// The Advisor: any position, with every move ranked. The address is its only state.

/** @import { Option } from "../net/types.js" */

import { addressOf, here } from "../lib/address.js";
import { drawDie, FACES, setFace } from "../lib/dice.js";
import { find, make, template, write } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { go, mount } from "../lib/router.js";
import { onReturn } from "../net/connection.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { costInFigures, offerSides, WARMING, WARMING_POLL_MS } from "./advice.js";

/** Each goal's name, and the part of the address that asks for it. */
const GOALS = [
  ["Points", ""],
  ["A target", "need"],
  ["A win", "lead"],
];

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { query } = here();
  const getAdvisor = () => call("advisor", Object.fromEntries(query));
  let page = await getAdvisor();
  if (signal.aborted) return;
  const { rules } = page;
  const screen = find(template("advisor"), ".advisor");
  const upper = /** @type {HTMLSelectElement} */ (find(screen, ".upper select"));
  const typed = query.get("dice")?.match(/[1-6]/g) ?? [];
  const dice = Array.from({ length: rules.dice }, (_, place) => Number(typed[place] ?? 0));
  const filled = new Set(page.filled);
  const theirs = new Set(page.opponent_filled);
  let next = Math.max(0, dice.indexOf(0));
  let asked = 0;
  let timer = 0;

  /** @param {string} key @param {string | number} value empty for the default */
  function change(key, value) {
    if (value === "") query.delete(key);
    else query.set(key, String(value));
    if (key !== "against") query.delete("against");
    query.set("game", rules.handle);
    history.replaceState(
      history.state,
      "",
      addressOf(`/advisor?${String(query).replaceAll("%2C", ",")}`),
    );
    drawPosition();
    return ask();
  }

  async function ask() {
    const mine = ++asked;
    const answer = await getAdvisor().catch(report);
    if (!answer || mine !== asked || signal.aborted) return;
    page = answer;
    drawAnswer();
  }

  /** @param {string} selector @param {HTMLElement[]} buttons @param {(place: number) => void} press */
  function offer(selector, buttons, press) {
    for (const [place, each] of buttons.entries())
      each.addEventListener("click", () => press(place));
    find(screen, selector).append(...buttons);
    return buttons;
  }

  const games = /** @type {HTMLSelectElement} */ (find(screen, ".games"));
  games.append(...Object.entries(page.games).map(([key, name]) => new Option(name, key)));
  games.value = rules.handle;
  games.addEventListener("change", () =>
    go(`/advisor?game=${encodeURIComponent(games.value)}`, { replace: true }),
  );
  const slots = offer(
    ".slots",
    dice.map(() => button(drawDie(0))),
    (place) => {
      next = place;
      drawPosition();
    },
  );
  const faces = offer(
    ".faces",
    FACES.map((face) => button(drawDie(face))),
    (place) => {
      dice[next] = FACES[place];
      next = dice.includes(0) ? dice.indexOf(0) : (next + 1) % dice.length;
      change("dice", dice.includes(0) ? "" : dice.join(""));
    },
  );
  for (const [place, face] of faces.entries())
    face.setAttribute("aria-label", `Face ${FACES[place]}`);
  const counts = Array.from({ length: rules.rolls }, (_, left) => button(String(left)));
  const lefts = offer(".lefts", counts, (left) => change("rolls_left", left));
  const rows = offer(
    ".rows",
    rules.categories.map(({ name }) => button(name)),
    async (place) => {
      const { key } = rules.categories[place];
      if (!filled.delete(key)) filled.add(key);
      if (key === rules.repeat?.category) query.delete("extra_bonus");
      await change("filled", [...filled].join(","));
      // The rows now filled may not be able to make the old total, so take the nearest that they can.
      const old = Number(query.get("upper"));
      const [nearest = old] = page.uppers.toSorted((a, b) => Math.abs(a - old) - Math.abs(b - old));
      if (nearest !== old) change("upper", nearest || "");
    },
  );
  upper.addEventListener("change", () => change("upper", Number(upper.value) || ""));

  const theirRows = offer(
    ".opponent .rows",
    rules.categories.map(({ name }) => button(name)),
    (place) => {
      const { key } = rules.categories[place];
      if (!theirs.delete(key)) theirs.add(key);
      change("opponent_filled", [...theirs].join(","));
    },
  );
  /** @param {string} key */
  const field = (key) => /** @type {HTMLInputElement} */ (find(screen, `.${key} input`));
  const repeated = rules.categories.find(({ key }) => key === rules.repeat?.category);
  write(screen, ".extra span", `${repeated?.name} was scored, and not as 0`);
  field("extra").addEventListener("change", () =>
    change("extra_bonus", field("extra").checked ? "true" : ""),
  );
  const goal = () => ["need", "lead"].find((key) => query.has(key)) ?? "";
  const offered = GOALS.slice(0, rules.max_players > 1 ? 3 : 2);
  const goals = offer(
    ".goals",
    offered.map(([name]) => button(name)),
    (place) => {
      const [, key] = offered[place];
      for (const old of ["need", "lead"]) query.delete(old);
      // A first target is a little more than is to be expected.
      const hope = 10 * Math.ceil((page.hint?.options[0].points ?? 180) / 9);
      if (key) field(key).value ||= String(key === "need" ? hope : 0);
      change(key, key && Math.round(field(key).valueAsNumber));
    },
  );
  for (const key of ["need", "lead"]) {
    field(key).value = query.get(key) ?? "";
    field(key).addEventListener("input", () => {
      if (Number.isSafeInteger(field(key).valueAsNumber)) change(key, field(key).valueAsNumber);
    });
  }

  function drawPosition() {
    const left = Number(query.get("rolls_left") ?? rules.rolls - 1);
    find(screen, ".extra").hidden = !(rules.repeat?.bonus && filled.has(rules.repeat.category));
    field("extra").checked = query.has("extra_bonus");
    mark(slots, (place) => place === next);
    mark(lefts, (place) => place === left);
    mark(rows, (place) => filled.has(rules.categories[place].key));
    mark(theirRows, (place) => theirs.has(rules.categories[place].key));
    mark(goals, (place) => offered[place][1] === goal());
    find(screen, ".need").hidden = goal() !== "need";
    for (const part of [".lead", ".opponent"]) find(screen, part).hidden = goal() !== "lead";
    for (const [place, slot] of slots.entries()) {
      setFace(find(slot, ".die"), dice[place]);
      slot.setAttribute("aria-label", `Die ${place + 1}: ${dice[place] || "blank"}`);
    }
  }

  /** @param {string} move */
  async function askWhyNot(move) {
    await change("against", move);
    find(screen, ".answer h2").focus();
  }

  function drawAnswer() {
    const { hint, problem, warming, uppers } = page;
    find(screen, ".upper").hidden = !uppers.length;
    upper.replaceChildren(...uppers.map((total) => make("option", {}, String(total))));
    upper.value = String(Number(query.get("upper")) || 0);
    const waiting = warming && query.has("dice");
    const title =
      hint?.options[0].label ??
      (problem ? "Not a position yet" : waiting ? "Warming up…" : "Set the dice");
    const reason =
      hint?.reason ?? problem ?? (waiting ? WARMING : "Every move will be ranked here.");
    if (title !== find(screen, ".answer h2").textContent) announce(`${title}. ${reason}`);
    write(screen, ".answer h2", title);
    write(screen, ".reason", reason);
    // On a phone the ranking is far below, so its answer is given by the dice too.
    write(
      screen,
      ".felt p",
      hint ? `Best: ${title}` : (problem ?? "Choose a face for the marked die"),
    );
    write(screen, ".note", hint?.note ?? "").hidden = !hint?.note;
    const prize = hint?.prize;
    const caption = prize
      ? `The best chance of ${prize}, and the average when playing on for points`
      : "The average of all points still to come, and how far that is behind the best";
    write(screen, "caption", caption);
    write(screen, ".worth", prize ? "Chance" : "Points to come");
    write(screen, ".second", prize ? "Points" : "Cost");
    find(screen, ".ranking").hidden = !hint;
    const wasOpen = Boolean(screen.querySelector(".compared details[open]"));
    find(screen, ".compared").replaceChildren(offerSides(hint?.compare ?? [], rules));
    screen.querySelector(".compared details")?.toggleAttribute("open", wasOpen);
    const ranks = (hint?.options ?? []).map((option, place) =>
      drawRank(option, place ? () => askWhyNot(option.move) : undefined),
    );
    find(screen, ".ranking tbody").replaceChildren(...ranks);
    clearTimeout(timer);
    if (waiting || typeof hint?.progress === "number") timer = setTimeout(ask, WARMING_POLL_MS);
  }

  drawPosition();
  drawAnswer();
  mount(screen, "Advisor · Rollwise");
  find(screen, "h1").focus();
  onReturn(ask, signal);
}

/** @param {Node | string} content */
function button(content) {
  return make("button", { type: "button" }, content);
}

/** @param {HTMLElement[]} buttons @param {(place: number) => boolean} isPressed */
function mark(buttons, isPressed) {
  for (const [place, each] of buttons.entries())
    each.setAttribute("aria-pressed", String(isPressed(place)));
}

/** @param {Option} option @param {() => void} [whyNot] */
function drawRank({ label, points, cost, chance }, whyNot) {
  const name = whyNot ? make("button", { type: "button", title: "Why not this?" }, label) : label;
  if (whyNot && typeof name !== "string") name.addEventListener("click", whyNot);
  const behind = cost ? costInFigures(cost) : "best";
  const figures = chance ? [chance, points.toFixed(1)] : [points.toFixed(1), behind];
  return make(
    "tr",
    { class: cost ? "" : "top" },
    make("th", { scope: "row" }, name),
    ...figures.map((figure) => make("td", {}, figure)),
  );
}
