// The computer players' levels, by id.

import { say } from "./messages.js";

export const USUAL_LEVEL = "regular";

/** @returns {Record<string, string>} */
export const levelLabels = () => ({
  // Translators: these four are the kinds of computer player, from the weakest up.
  beginner: say("Computer: beginner"),
  regular: say("Computer: regular"),
  expert: say("Computer: expert"),
  champion: say("Computer: champion"),
});

/** For a `select`. @param {string} chosen */
export function levelOptions(chosen = USUAL_LEVEL) {
  return Object.entries(levelLabels()).map(
    ([level, label]) => new Option(label, level, false, level === chosen),
  );
}
