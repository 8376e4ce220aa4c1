// The parts of the table's state that change with time.

/** @import { TableState } from "./state.js" */

const GLANCE_MS = 1200;

/** Which sheet is in view, where only one fits.
 * @param {TableState} state @param {() => void} redraw @returns {() => void} for every change */
export function timeGlances(state, redraw) {
  let { step } = state.game.view;
  let timer = 0;
  return () => {
    const { view, isDue } = state.game;
    if (view.step === step) return;
    step = view.step;
    // A look at another sheet lasts through other people's turns, but not into one's own.
    if (isDue) state.peek = null;
    const hasScored = view.latest.kind === "score" || view.latest.kind === "write";
    // With real dice, the next player's turn may be over already, and their row tapped at once.
    const shows = hasScored && !view.real && view.players.length > 1;
    state.glance = shows ? (view.latest.scored?.seat ?? null) : null;
    clearTimeout(timer);
    if (state.glance === null) return;
    timer = setTimeout(() => {
      state.glance = null;
      redraw();
    }, GLANCE_MS);
  };
}

/** The seconds until a computer's roll ends the chance to undo.
 * @param {TableState} state @param {() => void} redraw @returns {() => void} for every change */
export function timeUndo(state, redraw) {
  let [step, ends, timer] = [-1, 0, 0];

  function count() {
    const { view } = state.game;
    clearTimeout(timer);
    if (view.step !== step) ends = performance.now() + 1000 * (view.turn.undo_seconds ?? 0);
    step = view.step;
    const left = view.viewer.undo ? Math.max(0, ends - performance.now()) : 0;
    state.undoSeconds = Math.ceil(left / 1000);
    if (!left) return;
    timer = setTimeout(() => {
      count();
      redraw();
    }, left % 1000);
  }
  return count;
}
