// Keeps a table in step with moves made on another device, or in another tab or program.

/** @import { Game } from "./game.js" */
/** @import { News } from "../net/transport.js" */

import { onReturn } from "../net/connection.js";
import { watch } from "../net/transport.js";

const SILENCE_MS = 25000; // the server says something more often than this
const RETRY_MS = 2000;

/** @param {Game} game @param {AbortSignal} signal */
export function keepInStep(game, signal) {
  let stop = () => {};
  let timer = 0;

  /** @param {number} delay */
  function catchUpIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(catchUp, delay);
  }

  function catchUp() {
    listen();
    if (!signal.aborted) game.refresh();
  }

  // A browser has only six connections for all its tabs, so a hidden one lets its stream go,
  // unless others are playing and it may have to call its player back.
  function listen() {
    stop();
    clearTimeout(timer);
    if (signal.aborted || (document.hidden && !game.view.sharing)) return;
    catchUpIn(SILENCE_MS);
    stop = watch(game.view.id, hear, () => catchUpIn(RETRY_MS));
  }

  /** @param {News} news */
  async function hear({ view, gone }) {
    catchUpIn(SILENCE_MS);
    await game.answered;
    if (gone) game.onGone();
    else if (view) game.accept(view);
  }

  listen();
  signal.addEventListener("abort", listen);
  document.addEventListener("visibilitychange", () => document.hidden && listen(), { signal });
  onReturn(catchUp, signal);
}
