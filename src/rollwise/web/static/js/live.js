// Keeps a table in step with moves made in another tab or program.

/** @import { Game } from "./game.js" */

import { checkConnection, onReturn } from "./connection.js";

/** @param {Game} game @param {AbortSignal} signal */
export function keepInStep(game, signal) {
  /** @type {EventSource | undefined} */
  let stream;

  // A hidden tab lets its stream go, as a browser has only six connections for all its tabs.
  function listen() {
    stream?.close();
    if (document.hidden || signal.aborted) return;
    stream = new EventSource(`/api/games/${game.view.id}/live`);
    stream.onerror = checkConnection;
    stream.onmessage = async ({ data }) => {
      await game.sending;
      const { version, thought } = game.view;
      // A computer's thought can change within a version, so each mention of one is followed up.
      if (data !== String(version) || thought) game.refresh();
    };
  }

  listen();
  signal.addEventListener("abort", listen);
  document.addEventListener("visibilitychange", () => document.hidden && listen(), { signal });
  onReturn(() => {
    listen();
    game.refresh();
  }, signal);
}
