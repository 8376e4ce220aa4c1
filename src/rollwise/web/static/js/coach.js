// The coach at the table: hints on request, and warnings for those who want them.

/** @import { Game } from "./game.js" */
/** @import { Hint } from "./types.js" */

import { drawOption, WARMING, WARMING_POLL_MS } from "./advice.js";
import { askCoach, report, wakeCoach } from "./api.js";
import { coachSetting, openCoachSettings } from "./coach-settings.js";
import { choose } from "./dialog.js";
import { enable, find, write } from "./dom.js";
import { announce, notify } from "./notices.js";

const OTHERS_LISTED = 3;

export class Coach {
  /** The step of the game that the panel is open for. @type {number | null} */
  #openAt = null;
  /** @type {Hint | null} */
  #hint = null;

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
    if (coachSetting() === "off") this.#openAt = null;
    if (coachSetting() === "warn") wakeCoach(this.game.view.rules.key).catch(() => {});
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
    if (coachSetting() === "off" || view.finished || view.computer) return;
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
    const answer = await askCoach(game.view).catch(report);
    if (!answer) return this.close();
    game.accept(answer.view);
    if (again && !this.#isOpen) return;
    if (answer.hint || !again) this.#show(step, answer.hint);
    if (!answer.hint) setTimeout(() => this.#ask(step, true), WARMING_POLL_MS);
  }

  /** @param {number} step @param {Hint | null} hint null while the coach warms up */
  #show(step, hint) {
    this.#openAt = step;
    this.#hint = hint;
    const [best, ...others] = hint?.options ?? [];
    const title = write(this.panel, "h2", best?.label ?? "Warming up…").textContent;
    const reason = write(this.panel, ".reason", hint?.reason ?? WARMING).textContent;
    find(this.panel, "ol").replaceChildren(...others.slice(0, OTHERS_LISTED).map(drawOption));
    this.draw();
    if (this.#isOpen) announce(`Hint: ${title}. ${reason}`);
  }

  /** @param {string} move @returns {Promise<boolean>} whether to go ahead with it */
  async #vet(move) {
    if (coachSetting() !== "warn" || !/^(hold|score)/.test(move)) return true;
    const answer = await askCoach(this.game.view, move).catch(report);
    const chosen = answer?.hint?.options.find((option) => option.move === move);
    if (answer?.warming) notify("The coach is still warming up, so that move went unchecked.");
    if (!answer || !chosen) return true;
    this.game.accept(answer.view);
    const text = `“${chosen.label}” is about ${Math.round(chosen.cost)} points worse than the best move.`;
    const answers = ["Play it anyway", "Show me", "Go back"];
    const choice = await choose("There is a better move", text, answers, "Go back");
    if (choice === "Show me") this.#show(answer.view.step, answer.hint);
    return choice === "Play it anyway";
  }

  draw() {
    const { table, panel, button } = this;
    const { view } = this.game;
    button.hidden = coachSetting() === "off" || view.finished || view.computer;
    button.setAttribute("aria-expanded", String(this.#isOpen));
    enable(button, this.#hasDecision);
    panel.hidden = !this.#isOpen;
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
