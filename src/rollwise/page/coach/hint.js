// The coach at the table: hints on request, and warnings for those who want them.

/** @import { Game } from "../table/game.js" */
/** @import { Hint, View } from "../net/types.js" */

import { choose } from "../lib/dialog.js";
import { enable, find, write } from "../lib/dom.js";
import { announce, notify } from "../lib/notices.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { drawOption, WARMING, WARMING_POLL_MS } from "./advice.js";
import { Meter } from "./meter.js";
import { openCoachSettings, settings } from "./settings.js";

const OTHERS_LISTED = 3;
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
    this.button.addEventListener("click", (event) => event.detail < 2 && this.toggle());
    find(this.panel, ".dismiss").addEventListener("click", () => this.close());
    find(this.panel, ".settings").addEventListener("click", openCoachSettings);
    addEventListener("coach-setting", () => this.heedSetting(), { signal });
    game.vet = (move) => this.#vet(move);
  }

  /** Warnings are only of use if the coach is awake before the move. */
  heedSetting() {
    if (settings.coach === "off") this.#openAt = null;
    if (settings.coach === "warn" && this.game.view.hints)
      call("advisor", { game: this.game.view.rules.handle }).catch(() => {});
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
    const answer = await askCoach(game.view);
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
    const [best, ...others] = hint?.options ?? [];
    const title = write(this.panel, "h2", best?.label ?? "Warming up…").textContent;
    const chance = hint?.prize ? ` The chance of ${hint.prize} is ${best.chance}.` : "";
    const reason = `${hint?.reason ?? WARMING}${hint?.note ? "" : chance}`;
    write(this.panel, ".reason", reason);
    write(this.panel, ".note", hint?.note ?? "").hidden = !hint?.note;
    // A note takes the room of two of the other moves.
    const listed = others.slice(0, OTHERS_LISTED - (hint?.note ? 2 : 0));
    find(this.panel, "ol").replaceChildren(...listed.map(drawOption));
    this.draw();
    const onlyProgress = before && before.goal === hint?.goal && hint.progress !== null;
    if (this.#isOpen && !onlyProgress) announce(`Hint: ${title}. ${reason} ${hint?.note ?? ""}`);
  }

  /** @param {string} move @returns {Promise<boolean>} whether to go ahead with it */
  async #vet(move) {
    if (settings.coach !== "warn" || !this.game.view.hints || !/^(hold \w+$|score)/.test(move))
      return true;
    const answer = await askCoach(this.game.view, move);
    if (answer?.warming) notify("The coach is still warming up, so that move went unchecked.");
    if (!answer?.warning) return true;
    this.game.accept(answer.view);
    const answers = { play: "Play it anyway", show: "Show me", back: "Go back" };
    const choice = await choose("There is a better move", answer.warning, answers, "back");
    if (choice === "show") this.#show(answer.view.step, answer.hint);
    return choice === "play";
  }

  draw() {
    const { table, panel, button } = this;
    const { view } = this.game;
    button.hidden = settings.coach === "off" || !view.hints || view.finished || view.computer;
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
    for (const [place, die] of table.querySelectorAll(".dice button").entries()) {
      die.classList.toggle("advised", Boolean(hint?.hold?.includes(place)));
    }
    for (const line of table.querySelectorAll("tr")) {
      line.classList.toggle(
        "advised",
        Boolean(hint?.category && line.dataset.key === hint.category),
      );
    }
    // Where the panel lies over the sheet, it keeps clear of the row that it points at.
    const row = table.querySelector("tr.advised")?.getBoundingClientRect();
    const sheet = find(table, ".sheet").getBoundingClientRect();
    panel.classList.toggle("high", Boolean(row && row.top + row.bottom > sheet.top + sheet.bottom));
  }
}

/** With a move to ask `about`, there is a hint only if that move is costly.
 * @param {View} view @param {string} [about] */
function askCoach({ id, version }, about) {
  const goal = settings.goal === "chance" ? "chance" : "points";
  return call("hint", { id, version, goal, about }).catch(report);
}
