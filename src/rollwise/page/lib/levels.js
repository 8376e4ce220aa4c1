// The computer players' levels, by id.

import { say } from "./messages.js";

const USUAL_LEVEL = "regular";

/** @returns {Record<string, string>} */
export const levelLabels = () => ({
  // Translators: these five are the kinds of computer player, from the weakest up.
  beginner: say("Computer: beginner"),
  regular: say("Computer: regular"),
  student: say("Computer: student"),
  expert: say("Computer: expert"),
  champion: say("Computer: champion"),
});

/** The level itself, or the usual one for a game that it cannot play.
 * @param {{levels: string[]}} rules @param {string} level */
export function levelFor({ levels }, level = USUAL_LEVEL) {
  return [level, USUAL_LEVEL].find((each) => levels.includes(each)) ?? levels[0];
}

/** For a `select`. @param {{levels: string[]}} rules @param {string} chosen */
export function levelOptions(rules, chosen = levelFor(rules)) {
  const labels = levelLabels();
  return rules.levels.map((level) => new Option(labels[level], level, false, level === chosen));
}
