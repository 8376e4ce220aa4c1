// The coach at the table: hints on request, and warnings for those who want them.

/** @import { Game } from "../table/game.js" */
/** @import { Hint, Option, View } from "../net/types.js" */

import { choose, openDialog } from "../lib/dialog.js";
import { enable, find, make, write } from "../lib/dom.js";
import { announce, notify } from "../lib/notices.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { costInFigures, drawSides, WARMING, WARMING_POLL_MS } from "./advice.js";
import { chosenGoal, openCoachSettings, settings } from "./settings.js";

const OTHERS_LISTED = 6;
const VETTING_MS = 1500; // after which a move goes ahead unchecked
const PROGRESS_POLL_MS = 1000;

export class Coach {
  /** The step of the game that the panel is open for. @type {number | null} */
  #openAt = null;
  /** @type {Hint | null} */
  #hint = null;
  /** What that hint played for. @type {number | null} */
  #target = null;
  /** @type {Promise<import("./meter.js").Meter> | undefined} */
  #odds;

  /** @param {HTMLElement} table @param {Game} game @param {AbortSignal} signal */
  constructor(table, game, signal) {
    this.table = table;
    this.game = game;
    this.signal = signal;
    this.panel = find(table, ".coach");
    this.button = find(table, ".hint");
    this.button.addEventListener("click", () => this.toggle());
    find(this.panel, ".dismiss").addEventListener("click", () => this.close());
    find(this.panel, ".take").addEventListener("click", () => game.hold(this.#hint?.hold ?? []));
    find(this.panel, ".why").addEventListener("click", () => this.#compare());
    find(this.panel, ".words").tabIndex = 0; // it can scroll, so the keyboard must reach it
    const placing = new ResizeObserver(() => this.panel.hidden || this.#place());
    for (const part of [table, ...table.querySelectorAll(".sheet table")]) placing.observe(part);
    addEventListener("coach-setting", () => this.heedSetting(), { signal });
    game.vet = (move) => this.#vet(move);
  }

  heedSetting() {
    if (settings.coach === "off") this.#openAt = null;
    else call("wake_coach", { id: this.game.view.id }).catch(() => {});
    if (settings.odds === "on") {
      const strip = find(this.table, ".odds");
      this.#odds ??= import("./meter.js").then(
        ({ Meter }) => new Meter(strip, this.game, this.signal),
      );
    }
    if (this.#isOpen) this.#ask(this.game.view.step, true);
    this.draw();
  }

  get #isOpen() {
    return this.#openAt === this.game.view.step;
  }

  get #hasDecision() {
    return this.game.view.moves.some((move) => move.startsWith("score"));
  }

  toggle() {
    const { view } = this.game;
    if (this.#isOpen) return this.close();
    if (settings.coach === "off" || !this.game.isDue) return;
    if (!view.hints) return notify("Hints are off at this table.");
    if (!this.#hasDecision) return notify("Roll first, then ask for a hint.");
    this.#ask(view.step, false);
  }

  close() {
    if (this.panel.contains(document.activeElement)) this.button.focus();
    this.#openAt = null;
    this.draw();
  }

  /** @param {number} step @param {boolean} again */
  async #ask(step, again) {
    const { game } = this;
    await game.sending;
    if (this.signal.aborted || game.view.step !== step || (again && !this.#isOpen)) return;
    const answer = await askCoach(game.view, { held: [...game.held] }).catch(report);
    if (!answer) return this.close();
    game.accept(answer.view);
    if (again && !this.#isOpen) return;
    if (answer.hint || !again) this.#show(step, answer.hint);
    if (answer.hint?.progress === null) return;
    setTimeout(() => this.#ask(step, true), answer.hint ? PROGRESS_POLL_MS : WARMING_POLL_MS);
  }

  /** @param {number} step @param {Hint | null} hint null while the coach warms up */
  #show(step, hint) {
    const before = this.#isOpen && this.#hint;
    this.#openAt = step;
    this.#hint = hint;
    this.#target = this.game.view.target;
    const [best] = hint?.options ?? [];
    const title = write(this.panel, "h2", best?.label ?? "Warming up…").textContent;
    const chance = hint?.prize ? ` The chance of ${hint.prize} is ${best.chance}.` : "";
    const reason = `${hint?.reason ?? WARMING}${hint?.note ? "" : chance}`;
    write(this.panel, ".reason", reason);
    write(this.panel, ".note", hint?.note ?? "").hidden = !hint?.note;
    find(this.panel, ".why").hidden = !hint;
    this.draw();
    const onlyProgress = before && before.goal === hint?.goal && hint.progress !== null;
    if (this.#isOpen && !onlyProgress)
      announce(`Hint: ${title}. ${find(this.panel, ".words").textContent}`);
  }

  #compare() {
    if (!this.#hint) return;
    const { reason, note, compare, options } = this.#hint;
    const others = make(
      "ol",
      { "aria-label": "The next best moves" },
      ...options.slice(1, OTHERS_LISTED).map(drawOption),
    );
    const body = make(
      "div",
      { class: "body", tabindex: "0" },
      make("p", {}, `${reason} ${note ?? ""}`),
      drawSides(compare, this.game.view.rules),
      make("details", { class: "folded" }, make("summary", {}, "Other moves"), others),
    );
    const toSettings = make("button", { type: "button", class: "plain" }, "Coach settings");
    toSettings.addEventListener("click", openCoachSettings);
    const done = make("button", { type: "button", class: "primary dismiss" }, "Done");
    const content = new DocumentFragment();
    content.append(body, make("footer", {}, toSettings, done));
    openDialog(options[0].label, content);
  }

  /** @param {string} move @returns {Promise<boolean>} whether to go ahead with it */
  async #vet(move) {
    if (settings.coach !== "warn" || !this.game.view.hints || !/^(hold \w+$|score)/.test(move))
      return true;
    const late = new Promise((wake) => setTimeout(wake, VETTING_MS, null));
    const asking = askCoach(this.game.view, { about: move }).catch(() => null);
    const answer = /** @type {Awaited<typeof asking>} */ (await Promise.race([asking, late]));
    if (!answer || answer.warming) notify("The coach was not ready, so that move went unchecked.");
    if (!answer?.warning) return true;
    this.game.accept(answer.view);
    const answers = { play: "Play it anyway", show: "Show me", back: "Go back" };
    const choice = await choose(
      "There is a better move",
      `${answer.warning} Better: ${answer.hint?.options[0].label}. ${answer.hint?.reason}`,
      answers,
      "back",
    );
    if (choice === "show") this.#show(answer.view.step, answer.hint);
    return choice === "play";
  }

  draw() {
    const { table, panel, button } = this;
    const { view, held } = this.game;
    button.hidden = settings.coach === "off" || !view.hints || view.finished || view.turn.computer;
    button.setAttribute("aria-expanded", String(this.#isOpen));
    enable(button, this.#hasDecision);
    panel.hidden = !this.#isOpen;
    if (this.#isOpen && this.#target !== view.target) {
      this.#target = view.target;
      this.#ask(view.step, true);
    }
    find(table, ".odds").hidden = settings.odds !== "on" || !view.hints || view.finished;
    this.#odds?.then((odds) => odds.draw());
    const hint = this.#isOpen ? this.#hint : null;
    const dropped = [...held].filter((place) => hint?.hold && !hint.hold.includes(place)).sort();
    for (const [place, die] of table.querySelectorAll(".dice button").entries()) {
      die.classList.toggle("advised", Boolean(hint?.hold?.includes(place)));
      die.classList.toggle("release", dropped.includes(place));
    }
    const faces = new Intl.ListFormat("en").format(
      dropped.map((place) => String(view.dice[place])),
    );
    write(panel, ".release", faces && `Release the ${faces}.`);
    find(panel, ".take").hidden =
      !hint?.hold || (!dropped.length && hint.hold.length === held.size);
    for (const line of table.querySelectorAll("tr")) {
      line.classList.toggle(
        "advised",
        Boolean(hint?.category && line.dataset.key === hint.category),
      );
    }
    if (!panel.hidden) this.#place();
  }

  /** Between the dice and the lowest row to score that is above them. */
  #place() {
    const box = (/** @type {string} */ part) => find(this.table, part).getBoundingClientRect();
    const [dice, sheet] = [box(".dice"), box(".sheet")];
    const floor = dice.top + dice.height * 0.06;
    const rows = [...this.table.querySelectorAll("tr.choice")].map(
      (row) => row.getBoundingClientRect().bottom,
    );
    const ceiling =
      sheet.bottom < dice.top ? Math.min(sheet.bottom, Math.max(sheet.top, ...rows)) : 4;
    this.panel.style.setProperty("--above-dice", `${box("main").bottom - floor}px`);
    this.panel.style.setProperty("--room", `${floor - ceiling}px`);
  }
}

/** With a move to ask `about`, there is a hint only if that move is costly.
 * @param {View} view @param {{about?: string, held?: number[]}} asked */
function askCoach({ id, version }, asked) {
  return call("hint", { id, version, goal: chosenGoal(), ...asked });
}

/** @param {Option} option */
function drawOption({ label, cost, chance }) {
  const verdict = chance ?? (cost ? `${costInFigures(cost)} points worse` : "just as good");
  return make("li", {}, make("span", {}, label), " ", make("span", { class: "cost" }, verdict));
}
