// How a hint looks: its panel, and its marks for the dice and the sheet.

/** @import { DieMark, RowMark } from "../board/state.js" */
/** @import { Hint, View } from "../net/types.js" */
/** @import { TableState } from "../table/state.js" */

import { find, make, template, write } from "../lib/dom.js";
import { listed } from "../lib/figures.js";
import { plural, say } from "../lib/messages.js";
import { refill } from "../lib/refill.js";
import { drawLessonLink, warmingInWords } from "./advice.js";

/** @param {View} view */
export const hasDecision = (view) => view.moves.some((move) => move.startsWith("score"));

/** @param {TableState} state @returns {Hint | null} */
export const adviceIn = ({ hint }) => (hint === "warming" ? null : hint);

/** @param {TableState} state @returns {Record<string, RowMark>} */
export function advisedRows(state) {
  const row = adviceIn(state)?.category;
  return row ? { [row]: "advised" } : {};
}

/** @param {TableState} state @returns {Record<number, DieMark>} */
export function advisedDice(state) {
  return Object.fromEntries([
    ...(adviceIn(state)?.hold ?? []).map((place) => [place, "advised"]),
    ...toRelease(state).map((place) => [place, "release"]),
  ]);
}

/** The places that are held against the advice. @param {TableState} state */
function toRelease(state) {
  const hold = adviceIn(state)?.hold;
  return hold ? [...state.game.held].filter((place) => !hold.includes(place)).sort() : [];
}

/** @param {TableState} state */
export function hintInWords(state) {
  const advice = adviceIn(state);
  if (!advice) return { title: say("Warming up…"), outlook: warmingInWords() };
  const faces = toRelease(state).map((place) => String(state.game.view.dice[place]));
  const slots = { faces: listed(faces) };
  // Translators: the held dice that the coach would throw, as in "Release the 2 and 5."
  const release = plural("Release the {faces}.", "Release the {faces}.", faces.length, slots);
  return {
    title: advice.options[0].label,
    release: faces.length ? release : "",
    reason: advice.reason,
    outlook: advice.outlook ?? "",
    note: advice.note ?? "",
  };
}

/** @param {{take: () => void, compare: () => void}} coach */
export function buildHint(coach) {
  const panel = find(template("hint"), ".coach");
  find(panel, ".take").addEventListener("click", () => coach.take());
  find(panel, ".why").addEventListener("click", () => coach.compare());
  find(panel, ".words").tabIndex = 0; // it can scroll, so the keyboard must reach it
  return panel;
}

/** @param {HTMLElement} panel @param {TableState} state */
export function drawHint(panel, state) {
  panel.hidden = !state.hint;
  if (!state.hint) return;
  const { title, release = "", reason = "", outlook, note = "" } = hintInWords(state);
  const hold = adviceIn(state)?.hold;
  write(panel, "h2", title);
  write(panel, ".release", release);
  write(panel, ".reason", reason);
  write(panel, ".outlook", outlook);
  const { players, seat } = state.game.view;
  const player = players[seat ?? 0].entrant.name ?? "";
  refill(find(panel, ".to-lesson"), [adviceIn(state)?.lesson], (lesson) =>
    make("span", {}, drawLessonLink(lesson, player)),
  );
  write(panel, ".note", note).hidden = !note;
  find(panel, ".why").hidden = state.hint === "warming";
  find(panel, ".take").hidden = !hold || (!release && hold.length === state.game.held.size);
}
