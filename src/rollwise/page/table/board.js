// The table's state, as the sheet and the tray want it.

/** @import { RowMark, SheetState, TrayState } from "../board/state.js" */
/** @import { Game } from "./game.js" */
/** @import { TableState } from "./state.js" */

import { advisedDice, advisedRows } from "../coach/hint.js";
import { inARow } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { firstPrompt, HAS_MOUSE } from "./first-game.js";

/** @param {TableState} state @returns {SheetState} */
export function sheetOf(state) {
  const { view, sent, tap } = state.game;
  const { rules, latest } = view;
  const keys = rules.categories.map(({ key }) => key);
  const offered = keys.filter((key) => view.moves.includes(`score ${key}`) || key in view.pad);
  // A row is lit for a big moment, and to show that a tap on it was taken.
  const lit = offered.filter((key) => key === latest.call_out?.row || sent === `score ${key}`);
  /** @type {Record<string, RowMark>} */
  const marks = { ...Object.fromEntries(lit.map((key) => [key, "lit"])), ...advisedRows(state) };
  const looked = [state.peek, state.glance, view.seat, ...view.own_seats];
  return {
    rules,
    columns: view.players.map((player, seat) => ({
      ...player,
      bonus: player.bonus || !player.bonus_in_reach ? player.bonus : null,
      fresh: latest.fresh.filter((each) => each.seat === seat).map(({ category }) => category),
    })),
    turn: view.seat,
    // Someone may have sat out since their tab was chosen.
    shown: looked.find((seat) => seat !== null && seat < view.players.length) ?? 0,
    previews: view.previews,
    offered,
    marks,
    extraDue: view.turn.extra,
    paused: tap.phase === "unseen",
  };
}

/** @param {TableState} state @returns {TrayState} */
export function trayOf(state) {
  const { view, held, canHold, sent, tap } = state.game;
  const { seat, players } = view;
  if (seat === null) return { dice: [] };
  return {
    dice: Array.from({ length: view.rules.dice }, (_, place) => view.dice[place] ?? 0),
    held: [...held],
    marks: advisedDice(state),
    heading: view.viewer.status,
    mover: players.length > 1 ? { seat, bot: players[seat].bot } : undefined,
    prompt: firstPrompt(state)?.words ?? promptFor(state.game),
    total: view.turn.total,
    paused: !canHold || tap.phase === "unseen",
    throwing: /^(roll|hold)/.test(sent),
  };
}

/** @param {Game} game */
function promptFor({ view: { turn, latest, dice }, isDue, canHold, rollMove }) {
  const { thought } = turn;
  // Translators: "it" is a computer player.
  if (thought?.problem) return say("It cannot move just now. Press Skip to see why.");
  if (thought?.note) return thought.note;
  if (thought?.warming) return say("Thinking. This takes a moment.");
  const holding = thought?.holding.map((place) => dice[place]);
  // Translators: the dice that a computer player keeps, as in "Holding 3, 3, 6."
  if (holding) return say("Holding {faces}.", { faces: inARow(holding) });
  // Translators: another player is.
  if (!isDue) return latest.news || say("About to roll.");
  if (!dice.length) return latest.news || say("Roll to begin.");
  if (turn.joker) return turn.joker;
  if (latest.call_out?.prompt) return latest.call_out.prompt;
  if (!canHold) return say("Pick a row to score.");
  if (!rollMove) return say("All held. Pick a row, or release a die.");
  if (HAS_MOUSE) return say("Click dice to hold them, or pick a row to score.");
  return say("Tap dice to hold them, or pick a row to score.");
}
