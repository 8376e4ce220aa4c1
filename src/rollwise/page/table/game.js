// The table's one state object: the server's view, and the dice chosen for the next roll.

/** @import { View } from "../net/types.js" */

import { DOUBLE_PRESS_MS } from "../lib/double-tap.js";
import { clearNotice, notify } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { Refusal, report } from "../net/refusal.js";
import { call } from "../net/transport.js";

const IN_ORDER = "The rows are filled in order, from the top.";
const SLOW_MS = 300; // an answer that takes longer comes when the player may be tapping again
const TIME_TO_SEE_MS = 350;
const GAMES_WITH_CHOSEN = 10;

/** The dice tapped to hold in the latest games, which outlast the page.
 * @returns {{id: string, step: number, dice: string, held: number[]}[]} */
function chosenIn() {
  const stored = recall("chosen");
  return Array.isArray(stored) ? stored.filter((each) => Array.isArray(each?.held)) : [];
}

export class Game {
  /** Called after every change. `moved` is true when the view is of a later step.
   * @type {(moved: boolean) => void} */
  onChange = () => {};
  onGone = () => {};
  /** Tells dialogs that are open of every new view. */
  views = new EventTarget();
  /** @type {(key: string) => void} */
  onRowWithoutDice = () => notify("Roll first, then pick a row.");
  /** @returns {boolean} whether an extra bonus can be entered by tapping its row */
  onExtraRow = () => false;
  /** Asked before a move is sent. @type {(move: string) => Promise<boolean>} */
  vet = async () => true;
  /** True just after a roll, when a second press would be a double click. */
  settling = false;
  /** True just after a slow answer, when a tap was aimed at what it has replaced. */
  unseen = false;
  /** @type {Promise<boolean> | null} */
  sending = null;
  /** The move that is on its way. */
  sent = "";
  /** With real dice: the faces tapped in so far. @type {number[]} */
  typed = [];
  /** @type {Promise<unknown>} */
  #telling = Promise.resolve();
  #settleTimer = 0;
  /** The version at which a move went unanswered. @type {number | null} */
  #unanswered = null;

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    const chosen = chosenIn().find(({ id }) => id === view.id);
    const stillStands = chosen?.step === view.step && chosen.dice === view.dice.join("");
    /** @type {Set<number>} */
    this.held = new Set(
      stillStands ? chosen.held : (view.turn.thought?.holding ?? view.selected ?? view.held),
    );
  }

  /** Whether this device is to move. */
  get isDue() {
    return this.view.own_seats.includes(this.view.seat ?? -1);
  }

  /** This device's seats that may still decline this rematch. */
  get undecided() {
    return this.view.viewer.home_seats.filter((seat) => this.view.players[seat].may_decline);
  }

  get canHold() {
    return this.view.moves.includes("hold none");
  }

  /** The move that Roll would make now, or null when the view does not allow it. */
  get rollMove() {
    const { dice, moves } = this.view;
    const faces = [...this.held].map((place) => dice[place]).sort();
    const move = dice.length ? `hold ${faces.join("") || "none"}` : "roll";
    return moves.includes(move) ? move : null;
  }

  /** @param {number} place @returns {boolean} whether the die changed */
  toggle(place) {
    const { id, step, dice, version, sharing } = this.view;
    if (this.sending || this.unseen || !this.isDue) return false;
    if (!this.canHold) {
      notify(dice.length ? "No rolls are left. Pick a row to score." : "Roll first, then hold.");
      return false;
    }
    if (!this.held.delete(place)) this.held.add(place);
    const others = chosenIn().filter((each) => each.id !== id);
    const chosen = { id, step, dice: dice.join(""), held: [...this.held] };
    remember("chosen", [chosen, ...others].slice(0, GAMES_WITH_CHOSEN));
    if (sharing) {
      // In order, so that the others end on the right dice. One that is lost does no harm.
      const tell = () => call("select_dice", { id, version, positions: [...this.held] });
      this.#telling = this.#telling.then(() => step === this.view.step && tell()).catch(() => {});
    }
    this.settling = false;
    this.onChange(false);
    return true;
  }

  /** Hold just these dice. @param {number[]} places */
  hold(places) {
    for (const place of this.view.dice.keys())
      if (places.includes(place) !== this.held.has(place)) this.toggle(place);
  }

  async roll() {
    if (this.settling || this.sending || this.unseen) return;
    const move = this.rollMove;
    if (move) {
      this.#settle();
      return this.send(move, { positions: [...this.held] });
    }
    if (this.canHold) notify("All the dice are held. Release one, or pick a row.");
    else if (this.isDue) notify("No rolls are left. Pick a row to score.");
    else if (!this.view.finished) notify(`It is ${this.view.viewer.status}.`);
  }

  /** Keep Roll from answering for as long as a double press takes. */
  #settle() {
    this.settling = true;
    clearTimeout(this.#settleTimer);
    this.#settleTimer = setTimeout(() => {
      this.settling = false;
      this.onChange(false);
    }, DOUBLE_PRESS_MS);
  }

  /** @param {string} category */
  score(category) {
    const move = `score ${category}`;
    const { moves, players, seat } = this.view;
    if (!moves.includes(move)) {
      if (!(category in players[seat ?? 0].scores))
        notify(this.view.rules.in_order ? IN_ORDER : (this.view.turn.joker ?? ""));
      return;
    }
    if (this.typed.length) return notify("Tap in the rest of the dice first, or press Undo.");
    this.settling = false;
    this.send(move);
  }

  undo() {
    if (this.typed.pop()) this.onChange(false);
    else if (this.view.viewer.undo) this.send("undo");
  }

  /** One move at a time: a press during another was aimed at a view that is going.
   * @param {string} move @param {{positions?: number[], seat?: number}} more */
  async send(move, more = {}) {
    if (this.sending || this.unseen) return;
    this.sent = move;
    this.sending = this.#deliver(move, more);
    this.onChange(false);
    await this.sending;
  }

  /** @param {string} move @param {{positions?: number[], seat?: number}} more */
  async #deliver(move, more) {
    try {
      clearNotice();
      const { step } = this.view;
      if (!(await this.vet(move)) || step !== this.view.step) return false;
      const { id, version } = this.view;
      const began = performance.now();
      const view = await call("make_move", { id, version, move, ...more });
      if (performance.now() - began > SLOW_MS && !view.real) this.#giveTimeToSee();
      this.sent = "";
      this.#unanswered = null;
      this.accept(view);
      return true;
    } catch (error) {
      this.#fail(error);
      if (error instanceof Refusal && !error.status) this.#unanswered = this.view.version;
      if (error instanceof Refusal && error.status === 409) await this.refresh();
      return false;
    } finally {
      this.sending = null;
      if (this.sent) {
        this.sent = "";
        this.onChange(false);
      }
    }
  }

  #giveTimeToSee() {
    this.unseen = true;
    setTimeout(() => {
      this.unseen = false;
      this.onChange(false);
    }, TIME_TO_SEE_MS);
  }

  skip() {
    if (this.view.turn.computer) this.#take(call("skip_computers", { id: this.view.id }));
  }

  seal() {
    return this.#take(call("seal_game", { id: this.view.id }));
  }

  refresh() {
    return this.#take(call("view_game", { id: this.view.id }));
  }

  /** @param {Promise<View>} answer */
  async #take(answer) {
    try {
      this.accept(await answer);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {View} view */
  accept(view) {
    if (view.version < this.view.version) return; // overtaken on its way here
    if (view.version === this.#unanswered)
      notify("Your last move didn’t get through. Try it again.");
    this.#unanswered = null;
    const moved = view.step > this.view.step;
    this.view = view;
    if (moved) this.held = new Set(view.held);
    if (view.selected && (moved || !this.isDue)) this.held = new Set(view.selected);
    if (moved) this.typed.length = 0;
    if (view.turn.thought?.holding.length) this.held = new Set(view.turn.thought.holding);
    this.onChange(moved);
    this.views.dispatchEvent(new Event("view"));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Refusal && error.status === 404) this.onGone();
    else report(error);
  }
}
