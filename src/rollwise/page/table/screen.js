// The table's screen. At each change, every feature first brings its part of the state up to
// date. Then everything is drawn from that state.

/** @import { View } from "../net/types.js" */
/** @import { Game } from "./game.js" */

import { Sheet } from "../board/sheet.js";
import { Tray } from "../board/tray.js";
import { Coach } from "../coach/coach.js";
import { buildHint, drawHint, hasDecision } from "../coach/hint.js";
import { buildMeter, drawMeter, followMeter } from "../coach/meter.js";
import { find, make, template } from "../lib/dom.js";
import { DOUBLE_PRESS_MS } from "../lib/double-tap.js";
import { showScrolling } from "../lib/fit.js";
import { dialogIn, fetchPart } from "../lib/lazy.js";
import { say } from "../lib/messages.js";
import { announce, notify } from "../lib/notices.js";
import { mount } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { keepAwake } from "./awake.js";
import { drawBar } from "./bar.js";
import { diceOrder, sheetOf, trayOf } from "./board.js";
import { callOut } from "./call-out.js";
import { drawControls, wireControls } from "./controls.js";
import { firstPrompt, noteLearning } from "./first-game.js";
import { listenToKeys } from "./keys.js";
import { buildResult, countUp, drawResult, followEnding, sendMatch } from "./result.js";
import { callPlayer, hush, isMuted, jot, rattle, toggleMute } from "./sound.js";
import { moveInWords, tableInWords } from "./spoken.js";
import { newState } from "./state.js";
import { Taps } from "./taps.js";
import { timeGlances, timeUndo } from "./timers.js";

const showHelp = dialogIn("help", () => import("../help/help.js"));
const showRoster = dialogIn("sharing", () => import("../sharing/players.js"));

const CROWD = 5; // from this many players, the sheet takes room from the tray

/** @param {Game} game @param {AbortSignal} signal
 * @param {typeof import("../real-dice/entry.js")} [real] for a game with real dice
 * @param {typeof import("../matches/comparison.js")} [match] for one with friends' columns
 * @returns {(moved: boolean) => void} for every change of the game */
export function layTable(game, signal, real, match) {
  const state = newState(game);
  const entry = real && new real.Entry(state, draw);
  const taps = entry?.taps ?? new Taps(state, draw);
  const coach = new Coach(state, draw, signal);
  const tapDie = (/** @type {number} */ shown) =>
    taps.die(diceOrder(state)[shown] ?? shown, tray.hasFocusOn(shown));
  const comparison = match && new match.Comparison(state, draw);
  const tray = new Tray({ onDie: tapDie });
  const sheet = new Sheet({
    onRow: (key, at) => taps.row(key, at),
    onBonus: () => taps.bonus(),
    onExtra: () => taps.extra(),
    onTab: (seat) => taps.lookAt(seat),
  });
  const table = find(template("table"), ".table");
  const felt = tray.element;
  const [result, hint, meter] = [buildResult(state), buildHint(coach), buildMeter(game)];
  const cheers = make("div", { class: "call-out", "aria-hidden": "true" });
  const stayAwake = keepAwake(signal);
  const followers = [
    () => noteLearning(state),
    () => coach.follow(),
    timeGlances(state, draw),
    timeUndo(state, draw),
    followMeter(state, draw, signal),
    followEnding(state, draw, signal),
    callPlayer(game),
    () => stayAwake(!game.view.finished),
    () => game.view.finished && fetchPrinting(),
  ];
  let focusMovedAt = performance.now();
  /** @type {Promise<unknown> | undefined} */
  let printing;

  function draw() {
    if (signal.aborted) return; // a timer may outlast the table, and the tab's title is another's now
    const { view, isDue } = game;
    const lesson = firstPrompt(state);
    table.classList.toggle(
      "crowded",
      view.players.length + (view.match?.friends.length ?? 0) >= CROWD,
    );
    table.classList.toggle("compared", Boolean(view.match?.placings[1]));
    table.classList.toggle("entering", view.real && !view.finished);
    table.classList.toggle("teaching", Boolean(lesson));
    table.classList.toggle("due", Boolean(view.sharing) && isDue);
    table.classList.toggle("watching", Boolean(view.sharing) && !isDue && !view.finished);
    table.dataset.pointAt = lesson && !state.hint ? lesson.at : ""; // a hint does its own pointing
    drawBar(table, state);
    drawMeter(meter, state);
    tray.draw({ ...trayOf(state), ...real?.enteredDice(state) });
    drawControls(felt, state);
    entry?.draw();
    drawResult(result, state);
    comparison?.draw();
    const opens = hint.hidden && state.hint;
    drawHint(hint, state);
    sheet.draw(sheetOf(state)); // last, as it measures the room that is left
    if (opens && table.scrollHeight > table.clientHeight) hint.scrollIntoView(); // in large text
  }

  /** @param {boolean} moved */
  function update(moved) {
    for (const follow of followers) follow();
    draw();
    if (moved) showMove(game.view);
  }

  /** @param {View} view */
  function showMove(view) {
    const { kind, scored, recap, call_out } = view.latest;
    const scorer = (kind === "score" || kind === "write") && scored;
    if (kind === "roll") {
      if (!view.real) tray.tumble();
      rattle(view.dice.length - view.held.length);
    }
    // A zero is quiet.
    if (scorer && !call_out && view.players[scorer.seat].scores[scorer.category]) jot();
    callOut(cheers, view);
    if (scorer && view.finished) countUp(result);
    if (recap && !view.turn.computer && !view.finished) notify(recap);
    announce(moveInWords(view));
    keepFocus();
    // Only in large text does the table scroll, with the sheet below the tray.
    const isOwn = view.finished || (scorer && view.own_seats.includes(scorer.seat));
    if (isOwn && table.scrollTop) felt.scrollIntoView();
  }

  /** When what had the focus is gone, hand it to what comes next. */
  function keepFocus() {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.closest("[hidden], .preview[tabindex='-1']")) return;
    const nextUp = entry ? find(entry.pad, "button") : find(felt, ".roll");
    (game.view.finished ? find(result, "h2") : nextUp).focus();
    focusMovedAt = performance.now();
  }

  function fetchPrinting() {
    printing ??= fetchPart("real-dice", () => import("../real-dice/printed.js")).then(
      ({ printInPlaceOf }) => printInPlaceOf(table, game, signal),
      report,
    );
  }

  /** @param {MouseEvent} event */
  function roll({ detail, timeStamp }) {
    // Enter pressed twice on a row would land here, and roll away the chance to undo.
    const isSecond = !detail && game.view.viewer.undo && timeStamp - focusMovedAt < DOUBLE_PRESS_MS;
    if (!isSecond) game.roll();
  }

  function mute() {
    toggleMute();
    state.muted = isMuted();
    draw();
  }

  function closeHint() {
    if (hint.contains(document.activeElement)) find(felt, ".hint").focus();
    coach.close();
  }

  function showChoices() {
    if (game.isDue && (hasDecision(game.view) || game.view.real)) taps.lookAt(null);
    return sheet.choices;
  }

  tray.links.append(template("table-links"), entry?.link ?? "");
  tray.actions.append(template("table-actions"));
  tray.actions.before(cheers, result);
  showScrolling(result, tray.actions);
  felt.append(hint, template(entry ? "real-keys" : "table-keys"));
  felt.querySelector(".last-die")?.append(String(game.view.rules.dice));
  find(felt, ".roll").after(entry?.pad ?? "");
  find(table, ".mute").before(entry?.tool ?? "");
  find(result, ".luck").before(comparison?.element ?? "");
  find(table, ".title").after(meter);
  find(table, "main").append(felt, sheet.element);

  const help = () => showHelp(game);
  /** @type {Record<string, (event: MouseEvent) => unknown>} */
  const presses = {
    ".roll": roll,
    ".undo": () => taps.undo(),
    ".hint": () => coach.toggle(),
    ".dismiss": closeHint,
    ".ask": help,
    ".in-force": help,
    ".mute": mute,
    ".roster": () => showRoster(game),
    ".send": () => sendMatch(say("Send the link"), { id: game.view.id }),
    ".print": () => printing?.then(() => print()),
  };
  for (const [part, press] of Object.entries(presses))
    find(table, part).addEventListener("click", press);
  wireControls(felt, game);
  const shortcuts = {
    ...taps.keys(tapDie),
    u: () => game.undo(),
    h: () => (state.hint ? closeHint() : coach.toggle()),
    s: () => game.skip(),
    escape: closeHint,
    m: mute,
    "?": help,
  };
  listenToKeys(shortcuts, showChoices, signal);

  function heedSettings() {
    coach.heedSettings();
    update(false);
  }
  addEventListener("coach-setting", heedSettings, { signal });
  hush(game.view.real);
  mount(table, "Rollwise");
  heedSettings();
  find(table, "h1").focus();
  announce(tableInWords(game.view));
  return update;
}
