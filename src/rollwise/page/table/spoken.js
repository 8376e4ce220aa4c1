// What a screen reader is told at the table.

/** @import { View } from "../net/types.js" */

import { sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";

/** On arriving. @param {View} view */
export function tableInWords(view) {
  return sentences(say("The game is {game}.", { game: view.rules.name }), moveInWords(view));
}

/** @param {View} view */
export function moveInWords(view) {
  const { latest, finished, round, rules } = view;
  const greeting = !finished && latest.call_out?.words;
  if (view.dice.length && latest.kind !== "leave")
    return sentences(latest.news, greeting, view.turn.joker);
  const scorer = view.players[latest.scored?.seat ?? -1];
  const rounds = rules.categories.length;
  return sentences(
    latest.news,
    greeting,
    scorer && say("Total {points}.", { points: scorer.total }),
    finished ? say("Game over.") : say("Round {round} of {rounds}.", { round, rounds }),
    view.game.badge && say("New Best."),
    view.viewer.status,
  );
}
