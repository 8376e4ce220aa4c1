// A game as this device plays it: the host's view, the dice chosen, and the move on its way.

/** @import { View } from "../net/types.js" */

import { DOUBLE_PRESS_MS } from "../lib/double-tap.js";
import { say } from "../lib/messages.js";
import { clearNotice, notify } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { Refusal, report } from "../net/refusal.js";
import { call } from "../net/transport.js";

const SLOW_MS = 300; // an answer that takes longer comes when the player may be tapping again
const TIME_TO_SEE_MS = 350;
const GAMES_WITH_CHOSEN = 10;

/**
 * Where the last tap has got to.
 * - sending: its move is on the way, so another tap was aimed at a view that is going.
 * - unseen: the answer was slow, so another tap was aimed at what it has just replaced.
 * - settling: it rolled a moment ago, so another press of Roll is half of a double click.
 * @typedef {{phase: "ready" | "unseen" | "settling"}
 *   | {phase: "sending", move: string, answered: Promise<boolean>}} Tap
 * @typedef {{positions?: number[], seat?: number}} Details
 */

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
  /** Asked before a move is sent. @type {(move: string) => Promise<boolean>} */
  vet = async () => true;
  /** @type {Tap} */
  tap = { phase: "ready" };
  /** With real dice: the faces tapped in so far. @type {number[]} */
  typed = [];
  /** @type {Promise<unknown>} */
  #telling = Promise.resolve();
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

  /** The move that is on its way, or "". */
  get sent() {
    return this.tap.phase === "sending" ? this.tap.move : "";
  }

  /** Once no move is on its way: false if one was, and it was not made. */
  get answered() {
    return this.tap.phase === "sending" ? this.tap.answered : Promise.resolve(true);
  }

  get #takesTaps() {
    return this.tap.phase === "ready" || this.tap.phase === "settling";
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
    if (!this.#takesTaps || !this.isDue) return false;
    if (!this.canHold) {
      notify(
        dice.length
          ? say("No rolls are left. Pick a row to score.")
          : say("Roll first, then hold."),
      );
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
    this.tap = { phase: "ready" };
    this.onChange(false);
    return true;
  }

  /** Hold just these dice. @param {number[]} places */
  hold(places) {
    for (const place of this.view.dice.keys())
      if (places.includes(place) !== this.held.has(place)) this.toggle(place);
  }

  roll() {
    if (this.tap.phase !== "ready") return;
    const move = this.rollMove;
    const mover = this.view.players[this.view.seat ?? -1];
    if (move) this.send(move, { positions: [...this.held] }, DOUBLE_PRESS_MS);
    else if (this.canHold) notify(say("All the dice are held. Release one, or pick a row."));
    else if (this.isDue) notify(say("No rolls are left. Pick a row to score."));
    else if (mover?.is_you) notify(say("It is your turn."));
    else if (mover) notify(say("It is {name}’s turn.", { name: mover.name }));
  }

  /** @param {string} category */
  score(category) {
    const move = `score ${category}`;
    const { moves, players, seat } = this.view;
    if (!moves.includes(move)) {
      const inOrder =
        this.view.rules.in_order && say("The rows are filled in order, from the top.");
      if (!(category in players[seat ?? 0].scores)) notify(inOrder || (this.view.turn.joker ?? ""));
    } else if (this.typed.length) notify(say("Tap in the rest of the dice first, or press Undo."));
    else this.send(move);
  }

  undo() {
    if (this.typed.pop()) this.onChange(false);
    else if (this.view.viewer.undo) this.send("undo");
  }

  /** One move at a time. @param {string} move @param {Details} details
   * @param {number} settleMs for how long from now Roll is not to answer */
  async send(move, details = {}, settleMs = 0) {
    if (!this.#takesTaps) return;
    const answered = this.#deliver(move, details, performance.now() + settleMs);
    this.tap = { phase: "sending", move, answered };
    this.onChange(false);
    await answered;
  }

  /** @param {string} move @param {Details} details @param {number} settled a time */
  async #deliver(move, details, settled) {
    const endTap = (isSlow = false) =>
      isSlow
        ? this.#pause("unseen", TIME_TO_SEE_MS)
        : this.#pause("settling", settled - performance.now());
    const before = this.view;
    try {
      clearNotice();
      if (!(await this.vet(move)) || before.step !== this.view.step) return false;
      const { id, version } = this.view;
      const began = performance.now();
      const view = await call("make_move", { id, version, move, ...details });
      endTap(performance.now() - began > SLOW_MS && !view.real);
      this.#unanswered = null;
      if (!this.accept(view)) this.onChange(false);
      return true;
    } catch (error) {
      this.#fail(error);
      if (error instanceof Refusal && !error.status) this.#unanswered = this.view.version;
      if (error instanceof Refusal && error.status === 409) await this.refresh();
      return false;
    } finally {
      if (this.tap.phase === "sending") {
        endTap();
        this.onChange(false);
      }
    }
  }

  /** @param {"unseen" | "settling"} phase @param {number} ms */
  #pause(phase, ms) {
    /** @type {Tap} */
    const tap = { phase: ms > 0 ? phase : "ready" };
    this.tap = tap;
    if (ms <= 0) return;
    setTimeout(() => {
      if (this.tap !== tap) return;
      this.tap = { phase: "ready" };
      this.onChange(false);
    }, ms);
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

  /** @param {View} view @returns {boolean} false if it was overtaken on its way here */
  accept(view) {
    if (view.version < this.view.version) return false;
    if (view.version === this.#unanswered)
      notify(say("Your last move didn’t get through. Try it again."));
    this.#unanswered = null;
    const moved = view.step > this.view.step;
    this.view = view;
    if (moved) this.held = new Set(view.held);
    if (view.selected && (moved || !this.isDue)) this.held = new Set(view.selected);
    if (moved) this.typed.length = 0;
    if (view.turn.thought?.holding.length) this.held = new Set(view.turn.thought.holding);
    this.onChange(moved);
    this.views.dispatchEvent(new Event("view"));
    return true;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Refusal && error.status === 404) this.onGone();
    else report(error);
  }
}
