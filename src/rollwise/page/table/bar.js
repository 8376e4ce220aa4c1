// The table's top bar: the game, the round, the Best and the tools.

/** @import { View } from "../net/types.js" */
/** @import { TableState } from "./state.js" */

import { find, write } from "../lib/dom.js";
import { say } from "../lib/messages.js";

/** @param {HTMLElement} table @param {TableState} state */
export function drawBar(table, { game: { view, isDue }, muted }) {
  const { rules, challenge, finished, sharing, match } = view;
  const solo = view.players.length === 1;
  // At a shared table, a player may be in another tab when their turn comes.
  const title = [sharing && isDue && say("Your turn"), rules.name, "Rollwise"];
  document.title = title.filter(Boolean).join(" · ");
  write(table, "h1", rules.name);
  const marks = [
    finished ? !view.game.marks.length && say("Finished") : roundInWords(view),
    ...view.game.marks,
    sharing && !view.own_seats.length && say("watching"),
  ];
  write(table, ".round", marks.filter(Boolean).join(" · "));
  write(table, ".best b", view.best ?? challenge?.daily_best ?? "–");
  // Translators: tiny labels for the player's highest score: on the day's dice, and in any solo game.
  write(table, ".best span", challenge?.day ? say("Daily") : say("Best"));
  find(table, ".best").hidden =
    !solo ||
    Boolean(
      view.players[0].bot || sharing || challenge?.daily_best === null || (match && !finished),
    );
  find(table, ".roster").hidden = (solo && !sharing && finished) || Boolean(match);
  find(table, ".send").hidden = !match || finished || !view.viewer.creator;
  find(table, ".print").hidden = !finished;
  find(table, ".mute").hidden = finished || view.real; // their places go to other tools
  find(table, ".mute").ariaPressed = String(muted);
  const inForce = write(table, ".in-force", rules.house_rules.join(" · "));
  inForce.hidden = !rules.house_rules.length;
  inForce.ariaLabel = say("House rules: {rules}", { rules: rules.house_rules.join(" · ") });
}

/** @param {View} view */
function roundInWords({ round, rules }) {
  return say("Round {round} of {rounds}", { round, rounds: rules.categories.length });
}
