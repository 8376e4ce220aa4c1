// The felt during play: whose turn, the dice, Roll and Undo.

/** @import { Game } from "./game.js" */

import { drawDie, setFace, tumble } from "../lib/dice.js";
import { enable, find, make, write } from "../lib/dom.js";
import { dialogIn } from "../lib/lazy.js";
import { announce } from "../lib/notices.js";
import { drawMark } from "../lib/player.js";
import { seatingLabel } from "../lib/words.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { firstPrompt } from "./first-game.js";
import { tick } from "./sound.js";

const showSeating = dialogIn("seating", () => import("../home/seating.js"));
const showSitOut = dialogIn("sharing", () => import("../sharing/sit-out.js"));

const HOLD_VERB = matchMedia("(hover: hover)").matches ? "Click" : "Tap";

export class Tray {
  /** When a computer's roll will end the chance to undo, and the step that this is for. */
  #undo = { step: -1, ends: 0, timer: 0 };

  /** @param {HTMLElement} table @param {Game} game */
  constructor(table, game) {
    const element = find(table, ".tray");
    this.table = table;
    this.element = element;
    this.game = game;
    this.rollButton = find(element, ".roll");
    /** What gets the focus when a turn begins. */
    this.nextUp = this.rollButton;
    const { rules, players } = game.view;
    this.buttons = Array.from({ length: rules.dice }, (_, place) => {
      const button = make("button", { type: "button" }, drawDie(0));
      button.addEventListener("click", () => this.toggle(place));
      return button;
    });
    find(element, ".dice").append(...this.buttons);
    write(element, ".last-die", rules.dice);
    find(element, ".undo").addEventListener("click", () => game.undo());
    find(element, ".skip").addEventListener("click", () => game.skip());
    find(element, ".sit-out").addEventListener("click", () => showSitOut(game, game.undecided));
    write(
      element,
      ".reseat",
      seatingLabel(game.view.challenge ? 1 : rules.max_players, players.length),
    ).addEventListener("click", () =>
      game.view.sharing ? backToLobby(game) : showSeating(rules, players, { untouched: game.view }),
    );
  }

  /** @returns {Record<string, () => unknown>} */
  get keys() {
    const holds = this.buttons.map((_, place) => [String(place + 1), () => this.toggle(place)]);
    return { ...Object.fromEntries(holds), r: () => this.game.roll() };
  }

  /** @param {number} place */
  toggle(place) {
    const { game } = this;
    if (place >= this.buttons.length || !game.toggle(place)) return;
    const held = game.held.has(place);
    tick(held);
    if (document.activeElement !== this.buttons[place]) {
      announce(
        `Die ${place + 1}, showing ${game.view.dice[place]}, ${held ? "held" : "released"}.`,
      );
    }
  }

  tumble() {
    for (const [place, button] of this.buttons.entries()) {
      if (!this.game.held.has(place)) tumble(find(button, ".die"));
    }
  }

  draw() {
    const { element, game, rollButton } = this;
    const { view } = game;
    for (const part of [".turn", ".throw", ".roll", ".legend"]) {
      find(element, part).hidden = view.finished;
    }
    const mover = view.players.length > 1 && view.players[view.seat ?? -1];
    const mark = mover ? drawMark(view.seat ?? 0, mover.bot) : undefined;
    mark?.setAttribute("aria-hidden", "true");
    write(element, ".status", view.viewer.status).prepend(mark ?? "");
    const lesson = firstPrompt(game); // even if it is not shown, as it notes what has been learnt
    const [first, pointedAt] = (!view.latest.call_out && !view.turn.joker && lesson) || [];
    write(element, ".prompt span", first ?? this.#prompt());
    this.table.dataset.pointAt = pointedAt ?? "";
    write(element, ".pips b", view.turn.total ?? "").parentElement?.toggleAttribute(
      "hidden",
      view.turn.total === null,
    );
    element.classList.toggle("throwing", /^(roll|hold)/.test(game.sent));
    find(element, ".reseat").hidden =
      !(view.sharing ? !view.step : view.game.untouched) ||
      (view.rules.max_players === 1 && !view.challenge) ||
      !view.viewer.creator;
    find(element, ".sit-out").hidden =
      view.viewer.creator || !game.undecided.length || (game.isDue && view.dice.length > 0);
    element.classList.toggle("due", Boolean(view.sharing) && game.isDue);
    element.classList.toggle("watching", Boolean(view.sharing) && !game.isDue && !view.finished);
    for (const [place, button] of this.buttons.entries()) {
      const face = view.dice[place] ?? 0;
      const die = find(button, ".die");
      setFace(die, face);
      die.classList.toggle("held", game.held.has(place));
      button.setAttribute("aria-label", `Die ${place + 1}: ${face || "blank"}`);
      button.setAttribute("aria-pressed", String(game.held.has(place)));
      enable(button, game.canHold && !game.unseen);
    }
    write(rollButton, "small", `· ${view.rolls_left} left`);
    rollButton.classList.toggle("spent", !game.rollMove);
    enable(rollButton, Boolean(game.rollMove) && !game.settling && !game.sent && !game.unseen);
    find(element, ".skip").hidden =
      !view.turn.computer || !(view.own_seats.length || view.viewer.creator);
    enable(find(element, ".undo"), view.viewer.undo && !game.unseen);
    this.#countDown();
  }

  #countDown() {
    const { step } = this.game.view;
    const { undo } = this.game.view.viewer;
    const { undo_seconds } = this.game.view.turn;
    clearTimeout(this.#undo.timer);
    if (step !== this.#undo.step)
      Object.assign(this.#undo, { step, ends: performance.now() + 1000 * (undo_seconds ?? 0) });
    const left = undo ? this.#undo.ends - performance.now() : 0;
    write(this.element, ".undo small", left > 0 ? Math.ceil(left / 1000) : "");
    find(this.element, ".undo").classList.toggle("counting", left > 0);
    if (left > 0) this.#undo.timer = setTimeout(() => this.#countDown(), left % 1000);
  }

  #prompt() {
    const { view, canHold, rollMove } = this.game;
    if (view.turn.thought?.problem) return "It cannot move just now. Press Skip to see why.";
    if (view.turn.thought?.note) return view.turn.thought.note;
    if (view.turn.thought?.warming) return "Thinking. This takes a moment.";
    if (view.turn.thought)
      return `Holding ${view.turn.thought.holding.map((place) => view.dice[place]).join(", ")}.`;
    if (!this.game.isDue) return view.latest.news || "About to roll.";
    if (!view.dice.length) return view.latest.news || "Roll to begin.";
    if (view.turn.joker) return view.turn.joker;
    if (view.latest.call_out?.prompt) return view.latest.call_out.prompt;
    if (!canHold) return "Pick a row to score.";
    if (!rollMove) return "All held. Pick a row, or release a die.";
    return `${HOLD_VERB} dice to hold them, or pick a row to score.`;
  }
}

/** @param {Game} game */
async function backToLobby(game) {
  const { id, version, players, starter, hints } = game.view;
  const seats = players.map((_, seat) => ({ seat }));
  const view = await call("arrange_seats", { id, version, seats, starter, hints }).catch(report);
  if (view) game.accept(view);
}
