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
  const { rules, latest, match } = view;
  const keys = rules.categories.map(({ key }) => key);
  const offered = keys.filter((key) => view.moves.includes(`score ${key}`) || key in view.pad);
  // A row is lit to show that a tap on it was taken.
  const lit = offered.filter((key) => sent === `score ${key}`);
  /** @type {Record<string, RowMark>} */
  const marks = { ...Object.fromEntries(lit.map((key) => [key, "lit"])), ...advisedRows(state) };
  const looked = [state.peek, state.glance, view.seat, ...view.own_seats];
  const own = view.players.map((player, seat) => ({
    ...player,
    fresh: latest.fresh.filter((each) => each.seat === seat).map(({ category }) => category),
    tags: match ? { hinted: player.hinted, retry: match.retry } : undefined,
  }));
  const friends = (match?.friends ?? []).map(({ hinted, retry, ...friend }) => ({
    ...friend,
    tags: { hinted, retry },
  }));
  const columns = [...own, ...friends].map((column) => ({
    ...column,
    bonus: column.bonus || !column.bonus_in_reach ? column.bonus : null,
  }));
  return {
    rules,
    columns,
    turn: view.seat,
    // Someone may have sat out since their tab was chosen.
    shown: looked.find((seat) => seat !== null && seat < columns.length) ?? 0,
    previews: view.previews,
    offered,
    marks,
    extraDue: view.turn.extra,
    paused: tap.phase === "unseen",
  };
}

/** The place of each die on the table, in the order that they are shown.
 * @param {TableState} state */
export function diceOrder({ game: { view }, settings }) {
  const places = [...Array(view.rules.dice).keys()];
  const sorts = settings.sort === "on" && !view.real && view.dice.length > 0;
  return sorts ? places.sort((a, b) => view.dice[a] - view.dice[b]) : places;
}

/** @param {TableState} state @returns {TrayState} */
export function trayOf(state) {
  const { view, held, canHold, sent, tap } = state.game;
  const { seat, players } = view;
  if (seat === null) return { dice: [] };
  const [order, advised] = [diceOrder(state), advisedDice(state)];
  return {
    dice: order.map((place) => view.dice[place] ?? 0),
    held: [...held].map((place) => order.indexOf(place)),
    marks: Object.fromEntries(order.map((place, shown) => [shown, advised[place]])),
    heading: view.viewer.status,
    mover: players.length > 1 ? { seat, bot: players[seat].bot } : undefined,
    prompt: firstPrompt(state)?.words ?? promptFor(state.game),
    total: view.turn.total,
    paused: !canHold || tap.phase === "unseen",
    throwing: /^(roll|hold)/.test(sent),
  };
}

/** @param {Game} game */
function promptFor({ view: { turn, latest, dice, match }, isDue, canHold, rollMove }) {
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
  if (match && latest.kind === "undo" && !canHold)
    return say("A friend’s round was shown, so only the row can change.");
  if (!canHold) return say("Pick a row to score.");
  if (!rollMove) return say("All held. Pick a row, or release a die.");
  if (HAS_MOUSE) return say("Click dice to hold them, or pick a row to score.");
  return say("Tap dice to hold them, or pick a row to score.");
}
