// A few prompts for someone's first game. Each is shown in its place until it has been acted on.

/** @import { Game } from "./game.js" */

import { recall, remember } from "../lib/storage.js";

const TAP = matchMedia("(hover: hover)").matches ? "Click" : "Tap";
const learnt = new Set(recall("learnt"));

/** What to say, and what to point at. @param {Game} game @returns {[string, string] | undefined} */
export function firstPrompt({ view, isDue, canHold, held }) {
  if (view.real || view.finished || view.own_seats.length === 0) return;
  const know = (/** @type {string} */ step) => {
    if (!learnt.has(step)) remember("learnt", [...learnt.add(step)]);
  };
  if (isDue && view.dice.length) know("roll");
  if (isDue && view.held.length) know("hold");
  if (learnt.has("score") && isDue && view.dice.length) know("undo");
  if (view.viewer.undo) for (const step of ["hold", "score"]) know(step);
  if (!learnt.has("undo") && view.viewer.undo)
    return ["Wrong row? Undo works until the next roll.", "undo"];
  if (!isDue) return;
  if (!learnt.has("roll")) return [`${TAP} Roll to throw the dice.`, "roll"];
  if (!learnt.has("hold") && canHold)
    return held.size
      ? ["Now roll the rest.", "roll"]
      : [`${TAP} the dice that you want to keep.`, "dice"];
  if (!learnt.has("score") && view.dice.length)
    return [`${TAP} a row to score what it shows${canHold ? ", or roll on" : ""}.`, "sheet"];
}
