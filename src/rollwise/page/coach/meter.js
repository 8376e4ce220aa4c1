// The optional meter: the chance of a new Best or a target, or everyone's chance of winning.

/** @import { Game } from "../table/game.js" */
/** @import { Meter as Reading } from "../net/types.js" */

import { onSubmit, openDialog } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";

const PROGRESS_POLL_MS = 600;

export class Meter {
  /** What the meter was last asked about. */
  #asked = "";

  /** @param {HTMLElement} element @param {Game} game @param {AbortSignal} signal */
  constructor(element, game, signal) {
    this.element = element;
    this.game = game;
    this.signal = signal;
    find(element, "button").hidden = game.view.players.length > 1;
    find(element, "button").addEventListener("click", () => openTarget(game));
  }

  draw() {
    const { step, target } = this.game.view;
    const { own_target } = this.game.view.game;
    write(this.element, "button", own_target ? "Change target" : "Set a target");
    const question = this.element.hidden ? "" : `${step} ${target}`;
    if (question === this.#asked) return;
    this.#asked = question;
    if (question) this.#ask(question);
  }

  /** @param {string} question */
  async #ask(question) {
    if (this.signal.aborted || question !== this.#asked) return;
    const { id } = this.game.view;
    const meter = await call("chances", { id }).catch(() => null);
    if (question !== this.#asked) return;
    if (meter) this.#show(meter);
    if (meter?.to_note) call("note_target", { id }).catch(() => {}); // the next move tries again
    if (meter?.progress !== null) setTimeout(() => this.#ask(question), PROGRESS_POLL_MS);
  }

  /** @param {Reading} meter */
  #show({ words, chances, progress }) {
    write(this.element, "p", words).title = words;
    this.element.classList.toggle("explains", !chances && progress === null);
    const bar = find(this.element, ".shares");
    const shares = chances ?? [progress ?? 0];
    while (bar.children.length > shares.length) bar.lastChild?.remove();
    for (const [seat, share] of shares.entries()) {
      const part = /** @type {HTMLElement} */ (bar.children[seat] ?? bar.appendChild(make("span")));
      part.style.width = `${100 * share}%`;
      part.classList.toggle("own", Boolean(chances) && seat === this.game.view.seat);
    }
  }
}

/** @param {Game} game */
function openTarget(game) {
  const form = find(template("target"), "form");
  const field = /** @type {HTMLInputElement} */ (find(form, "input"));
  const { id, target } = game.view;
  const { own_target } = game.view.game;
  field.value = String(target ?? "");

  /** @param {number | null} wanted */
  async function aim(wanted) {
    game.accept(await call("set_target", { id, target: wanted }));
    dialog.close();
  }

  onSubmit(form, () => aim(/^\d+$/.test(field.value.trim()) ? Number(field.value) : 0));
  find(form, ".unset").hidden = !own_target;
  find(form, ".unset").addEventListener("click", () => aim(null).catch(report));
  const dialog = openDialog("Set a target", form);
  field.focus();
  field.select();
}
