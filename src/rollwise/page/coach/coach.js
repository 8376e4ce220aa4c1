// The coach at the table: it puts hints into the state, and warns those who want it to.

/** @import { Hint, View } from "../net/types.js" */
/** @import { TableState } from "../table/state.js" */

import { choose } from "../lib/dialog.js";
import { sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { announce, notify } from "../lib/notices.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { answers, latest } from "../net/working.js";
import { openComparison } from "./comparison.js";
import { adviceIn, hasDecision, hintInWords } from "./hint.js";
import { chosenGoal } from "./settings.js";

const VETTING_MS = 1500; // after which a move goes ahead unchecked

export class Coach {
  #state;
  #redraw;
  #fresh;
  /** The view that any hint, open or on its way, is for. */
  #view;

  /** @param {TableState} state @param {() => void} redraw @param {AbortSignal} signal */
  constructor(state, redraw, signal) {
    this.#state = state;
    this.#redraw = redraw;
    this.#fresh = latest(signal);
    this.#view = state.game.view;
    state.game.vet = (move) => this.#vet(move);
  }

  /** For every change of the game. */
  follow() {
    const [before, { view }] = [this.#view, this.#state.game];
    this.#view = view;
    if (view.step !== before.step) this.#drop();
    else if (view.target !== before.target && this.#state.hint) this.#ask();
  }

  heedSettings() {
    const { settings, game } = this.#state;
    if (settings.coach === "off") return this.#drop();
    call("wake_coach", { id: game.view.id }).catch(() => {});
    if (this.#state.hint) this.#ask();
  }

  toggle() {
    const { game, settings, hint } = this.#state;
    if (hint) return this.close();
    if (settings.coach === "off" || !game.isDue) return;
    if (!game.view.hints) notify(say("Hints are off at this table."));
    else if (!hasDecision(game.view)) notify(say("Roll first, then ask for a hint."));
    else this.#ask();
  }

  close() {
    this.#drop();
    this.#redraw();
  }

  /** Hold the dice that it advises. */
  take() {
    this.#state.game.hold(adviceIn(this.#state)?.hold ?? []);
  }

  compare() {
    const advice = adviceIn(this.#state);
    if (advice) openComparison(advice, this.#state.game.view.rules);
  }

  #drop() {
    this.#fresh();
    this.#state.hint = null;
  }

  async #ask() {
    const { game } = this.#state;
    const question = this.#fresh();
    async function ask() {
      await game.answered;
      question.throwIfAborted();
      const answer = await askCoach(game.view, { held: [...game.held] });
      game.accept(answer.view); // even if the hint is no longer wanted, as it raised the version
      return answer;
    }
    try {
      for await (const { hint } of answers(ask, question))
        if (hint || !this.#state.hint) this.#show(hint);
    } catch (error) {
      this.close();
      report(error);
    }
  }

  /** @param {Hint | null} hint null while the coach warms up */
  #show(hint) {
    const before = adviceIn(this.#state);
    this.#state.hint = hint ?? "warming";
    this.#redraw();
    if (hint && before?.goal === hint.goal && hint.progress !== null) return; // only that is new
    const { title, release, reason, outlook, note } = hintInWords(this.#state);
    // Translators: for a screen reader. {move} is as in "Hold 2, 3, 4, 5".
    const heading = hint && say("Hint: {move}.", { move: title });
    announce(sentences(heading, release, reason, outlook, note));
  }

  /** @param {string} move @returns {Promise<boolean>} whether to go ahead with it */
  async #vet(move) {
    const { game, settings } = this.#state;
    if (settings.coach !== "warn" || !game.view.hints || !/^(hold \w+$|score)/.test(move))
      return true;
    const late = new Promise((wake) => setTimeout(wake, VETTING_MS, null));
    const asking = askCoach(game.view, { about: move }).catch(() => null);
    const answer = /** @type {Awaited<typeof asking>} */ (await Promise.race([asking, late]));
    if (!answer || answer.warming)
      notify(say("The coach was not ready, so that move went unchecked."));
    if (!answer?.warning) return true;
    const { view, warning, hint } = answer;
    game.accept(view);
    const better = hint && say("Better: {move}.", { move: hint.options[0].label });
    const choice = await choose(
      say("There is a better move"),
      sentences(warning, better, hint?.reason),
      { play: say("Play it anyway"), show: say("Show me"), back: say("Go back") },
      "back",
    );
    if (choice === "show" && view.step === game.view.step) this.#show(hint);
    return choice === "play";
  }
}

/** With a move to ask `about`, there is a hint only if that move is costly.
 * @param {View} view @param {{about?: string, held?: number[]}} asked */
function askCoach({ id, version }, asked) {
  return call("hint", { id, version, goal: chosenGoal(), ...asked });
}
