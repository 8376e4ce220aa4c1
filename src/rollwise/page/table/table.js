// One game's screen: wires the state to the bar, the tray and the sheet.

/** @import { View } from "../net/types.js" */

import { Coach } from "../coach/hint.js";
import { here } from "../lib/address.js";
import { find, template, write } from "../lib/dom.js";
import { DOUBLE_PRESS_MS, once } from "../lib/double-tap.js";
import { dialogIn, fetchPart } from "../lib/lazy.js";
import { announce, notify } from "../lib/notices.js";
import { go, mount } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { keepAwake } from "./awake.js";
import { callOut } from "./call-out.js";
import { Game } from "./game.js";
import { listenToKeys } from "./keys.js";
import { keepInStep } from "./live.js";
import { Result } from "./result.js";
import { Sheet } from "./sheet.js";
import { buzz, chime, hush, isMuted, jot, rattle, toggleMute } from "./sound.js";
import { Tray } from "./tray.js";

const showHelp = dialogIn("help", () => import("../help/help.js"));
const showRoster = dialogIn("sharing", () => import("../sharing/players.js"));

const CROWD = 5; // from this many players, the sheet takes room from the tray

/** @param {AbortSignal} signal @param {string} id */
export async function showTable(signal, id) {
  const game = new Game(await call("view_game", { id }));
  const { sharing, real } = game.view;
  const lobby =
    sharing === "lobby" && (await fetchPart("sharing", () => import("../sharing/lobby.js")));
  const pad = real && (await fetchPart("real-dice", () => import("../real-dice/tray.js")));
  if (signal.aborted) return;
  let before = game.view;
  const laidFor = layoutOf(game.view);
  const update = lobby ? lobby.showLobby(game) : layTable(game, pad ? pad.RealTray : Tray, signal);
  game.onChange = (moved) => {
    if (signal.aborted) return;
    const { own_seats, players } = game.view;
    const { home_seats, at_table } = game.view.viewer;
    const { rematch } = game.view.game;
    const isPlaying = before.sharing === "playing" && game.view.sharing === "playing";
    const satOut = before.players.find(({ name }) => !players.some((each) => each.name === name));
    const keptOwn = lobby || home_seats.length === before.viewer.home_seats.length;
    const lostSeat = own_seats.length < before.own_seats.length && keptOwn;
    const hasLeft = home_seats.length && home_seats.every((seat) => players[seat].left);
    const isRematch = rematch && !before.game.rematch && at_table;
    const isFewer = isPlaying && players.length < before.players.length;
    const follows = isRematch && !hasLeft;
    const hasStarted = before.sharing === "lobby" && game.view.sharing !== "lobby";
    if (isRematch && hasLeft)
      notify("A rematch has begun without you, as you left this game.", { lasting: true });
    before = game.view;
    if (lostSeat)
      notify(lobby ? "You have no seat now, but can watch." : "Your seat was handed over.");
    if (follows) go(`/games/${rematch}`).then(() => notify("A rematch has begun."));
    else if (layoutOf(game.view) === laidFor) update(moved);
    else if (isFewer) go(here().path).then(() => notify(`${satOut?.name} is sitting out.`));
    else
      go(here().path).then(
        () => (hasStarted || moved) && game.view.latest.news && notify(game.view.latest.news),
      );
  };
  game.onGone = () => signal.aborted || go(here().path);
  keepInStep(game, signal);
}

/** What the screen is built on. @param {View} view */
function layoutOf({ sharing, players, viewer: { creator } }) {
  return JSON.stringify([creator, sharing === "lobby" || players.map(({ name }) => name)]);
}

/** @param {Game} game @param {typeof Tray} TrayKind @param {AbortSignal} signal
 * @returns {(moved: boolean) => void} */
function layTable(game, TrayKind, signal) {
  const { id, rules } = game.view;
  const table = find(template("table"), ".table");
  const tray = new TrayKind(table, game);
  const sheet = new Sheet(find(table, ".sheet"), game);
  const coach = new Coach(table, game, signal);
  const result = new Result(tray.element, game, signal);
  const stayAwake = keepAwake(signal);
  const again = find(table, ".again");
  let focusMovedAt = performance.now();
  hush(game.view.real);
  let wasDue = false;
  /** @type {Promise<unknown> | undefined} */
  let printable;

  function draw() {
    drawBar(table, game.view);
    tray.draw();
    result.draw();
    sheet.draw();
    coach.draw();
    callPlayer();
    stayAwake(!game.view.finished);
    if (!game.view.finished) return;
    printable ??= fetchPart("real-dice", () => import("../real-dice/printed.js")).then(
      ({ printInPlaceOf }) => printInPlaceOf(table, game, signal),
      report,
    );
  }

  /** At a shared table, a player may be looking anywhere when their turn comes. */
  function callPlayer() {
    const isDue = Boolean(game.view.sharing) && game.isDue;
    document.title = `${isDue ? "Your turn · " : ""}${rules.name} · Rollwise`;
    if (isDue && !wasDue) {
      chime();
      buzz([120, 60, 120]);
    }
    wasDue = isDue;
  }

  /** When what had the focus is gone, hand it to what comes next. */
  function keepFocus() {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.closest("[hidden], .preview[tabindex='-1']")) return;
    (game.view.finished ? find(table, ".result h2") : tray.nextUp).focus();
    focusMovedAt = performance.now();
  }

  /** @param {boolean} moved */
  function update(moved) {
    draw();
    if (!moved) return;
    const { view } = game;
    if (view.latest.kind === "roll") {
      tray.tumble();
      rattle(view.dice.length - view.held.length);
    } else if (
      /^(score|write)$/.test(view.latest.kind ?? "") &&
      !view.latest.call_out &&
      view.latest.scored
    ) {
      if (view.players[view.latest.scored.seat].scores[view.latest.scored.category]) jot(); // a zero is quiet
    }
    callOut(tray.element, view);
    if (view.latest.recap && !view.turn.computer && !view.finished) notify(view.latest.recap);
    announce(inWords(view));
    keepFocus();
  }

  tray.rollButton.addEventListener("click", (event) => {
    // Enter pressed twice on a row would land here, and roll away the chance to undo.
    const secondEnter =
      !event.detail && game.view.viewer.undo && event.timeStamp - focusMovedAt < DOUBLE_PRESS_MS;
    if (!secondEnter) game.roll();
  });
  const playAgain = async () =>
    go(`/games/${game.view.game.rematch ?? (await call("rematch", { id })).id}`);
  again.addEventListener(
    "click",
    once(() => playAgain().catch(report)),
  );

  const help = () => showHelp(game);
  function mute() {
    toggleMute();
    draw();
  }
  find(table, ".ask").addEventListener("click", help);
  write(table, ".in-force", rules.house_rules.join(" · ")).hidden = !rules.house_rules.length;
  find(table, ".in-force").ariaLabel = `House rules: ${rules.house_rules.join(" · ")}`;
  find(table, ".in-force").addEventListener("click", help);
  find(table, ".mute").addEventListener("click", mute);
  find(table, ".roster").addEventListener("click", () => showRoster(game));
  find(table, ".print").addEventListener("click", () => printable?.then(() => print()));
  listenToKeys(
    {
      ...tray.keys,
      u: () => game.undo(),
      h: () => coach.toggle(),
      s: () => game.skip(),
      escape: () => coach.close(),
      m: mute,
      "?": help,
    },
    sheet,
    signal,
  );

  table.classList.toggle("crowded", game.view.players.length >= CROWD);
  table.style.setProperty("--dice", String(game.view.rules.dice));
  mount(table, `${game.view.rules.name} · Rollwise`);
  draw();
  coach.heedSetting();
  find(table, "h1").focus();
  announce(`${game.view.rules.name}. ${inWords(game.view)}`);
  return update;
}

/** @param {HTMLElement} table @param {View} view */
function drawBar(table, view) {
  const solo = view.players.length === 1;
  write(table, "h1", view.rules.name);
  const marks = [
    view.finished ? !view.game.marks.length && "Finished" : roundInWords(view),
    ...view.game.marks,
    view.sharing && !view.own_seats.length && "watching",
  ];
  write(table, ".round", marks.filter(Boolean).join(" · "));
  write(table, ".best b", view.best ?? view.challenge?.daily_best ?? "–");
  write(table, ".best span", view.challenge?.day ? "Daily" : "Best");
  find(table, ".best").hidden =
    !solo ||
    Boolean(
      view.players[0].bot ||
        view.sharing ||
        (view.challenge && view.challenge?.daily_best === null),
    );
  find(table, ".roster").hidden = solo && !view.sharing && view.finished;
  find(table, ".print").hidden = !view.finished;
  find(table, ".mute").hidden = view.finished || view.real; // their places go to other tools
  find(table, ".mute").setAttribute("aria-pressed", String(isMuted()));
  find(table, ".mute use").setAttribute("href", isMuted() ? "#muted" : "#sound");
}

/** @param {View} view */
function roundInWords({ round, rules }) {
  return `Round ${round} of ${rules.categories.length}`;
}

/** What a screen reader is told after a move. @param {View} view */
function inWords(view) {
  const greeting = view.finished ? "" : (view.latest.call_out?.words ?? "");
  if (view.dice.length && view.latest.kind !== "leave")
    return [view.latest.news, greeting, view.turn.joker].filter(Boolean).join(" ");
  const scorer = view.players[view.latest.scored?.seat ?? -1];
  const total = scorer ? `Total ${scorer.total}.` : "";
  const stage = view.finished
    ? `Game over.${view.new_best || view.challenge?.new_daily_best ? " New Best." : ""}`
    : `${roundInWords(view)}.`;
  return `${view.latest.news} ${greeting} ${total} ${stage} ${view.viewer.status}.`;
}
