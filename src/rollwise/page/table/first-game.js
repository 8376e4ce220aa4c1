// A few prompts for someone's first game. Each is shown in its place until it has been acted on.

/** @import { View } from "../net/types.js" */
/** @import { TableState } from "./state.js" */

import { say } from "../lib/messages.js";
import { remember } from "../lib/storage.js";

export const HAS_MOUSE = matchMedia("(hover: hover)").matches;

/** @param {View} view */
const teaches = (view) => !view.real && !view.finished && view.own_seats.length > 0;

/** @param {TableState} state */
export function noteLearning({ game: { view, isDue }, learnt }) {
  if (!teaches(view)) return;
  const known = learnt.size;
  if (isDue && view.dice.length) learnt.add("roll");
  if (isDue && view.held.length) learnt.add("hold");
  if (learnt.has("score") && isDue && view.dice.length) learnt.add("undo");
  if (view.viewer.undo) learnt.add("hold").add("score");
  if (learnt.size > known) remember("learnt", [...learnt]);
}

/** What to say, and what to point at.
 * @param {TableState} state @returns {{words: string, at: string} | undefined} */
export function firstPrompt({ game: { view, isDue, canHold, held }, learnt }) {
  if (!teaches(view) || (view.latest.call_out && view.dice.length) || view.turn.joker) return;
  if (!learnt.has("undo") && view.viewer.undo)
    return { words: say("Wrong row? Undo works until the next roll."), at: "undo" };
  if (!isDue) return;
  if (!learnt.has("roll")) return { words: howToRoll(), at: "roll" };
  if (!learnt.has("hold") && canHold)
    return held.size
      ? { words: say("Now roll the rest."), at: "roll" }
      : { words: howToHold(), at: "dice" };
  if (!learnt.has("score") && view.dice.length) return { words: howToScore(canHold), at: "sheet" };
}

function howToRoll() {
  return HAS_MOUSE ? say("Click Roll to throw the dice.") : say("Tap Roll to throw the dice.");
}

function howToHold() {
  if (HAS_MOUSE) return say("Click the dice that you want to keep.");
  return say("Tap the dice that you want to keep.");
}

/** @param {boolean} mayRoll */
function howToScore(mayRoll) {
  if (HAS_MOUSE && mayRoll) return say("Click a row to score what it shows, or roll on.");
  if (HAS_MOUSE) return say("Click a row to score what it shows.");
  if (mayRoll) return say("Tap a row to score what it shows, or roll on.");
  return say("Tap a row to score what it shows.");
}
