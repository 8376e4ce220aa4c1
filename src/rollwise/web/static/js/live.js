// Keeps a table in step with moves made on another device, or in another tab or program.

/** @import { Game } from "./game.js" */

import { checkConnection, heardFromServer, onReturn } from "./connection.js";

const SILENCE_MS = 25000; // the server says something more often than this
const RETRY_MS = 2000;

/** @param {Game} game @param {AbortSignal} signal */
export function keepInStep(game, signal) {
  /** @type {EventSource | undefined} */
  let stream;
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
    stream?.close();
    clearTimeout(timer);
    if (signal.aborted || (document.hidden && !game.view.sharing)) return;
    stream = new EventSource(`/api/games/${game.view.id}/live`);
    catchUpIn(SILENCE_MS);
    stream.onerror = () => {
      stream?.close();
      checkConnection();
      catchUpIn(RETRY_MS);
    };
    stream.onmessage = async ({ data }) => {
      catchUpIn(SILENCE_MS);
      heardFromServer(SILENCE_MS);
      const { view, own, gone } = JSON.parse(data);
      await game.sending;
      if (gone) game.onGone();
      else if (view) game.accept({ ...view, ...own });
    };
  }

  listen();
  signal.addEventListener("abort", () => {
    listen();
    heardFromServer(0);
  });
  document.addEventListener("visibilitychange", () => document.hidden && listen(), { signal });
  onReturn(catchUp, signal);
}
