// One game's screen: wires the state to the bar, the tray and the sheet.

/** @import { View } from "./types.js" */

import { getView, report, startRematch } from "./api.js";
import { Coach } from "./coach.js";
import { find, template, write } from "./dom.js";
import { Game } from "./game.js";
import { openHelp } from "./help.js";
import { listenToKeys } from "./keys.js";
import { keepInStep } from "./live.js";
import { announce } from "./notices.js";
import { DOUBLE_PRESS_MS, once } from "./presses.js";
import { drawResult } from "./result.js";
import { openRoster } from "./roster.js";
import { go, mount } from "./router.js";
import { Sheet } from "./sheet.js";
import { fanfare, isMuted, jot, rattle, toggleMute } from "./sound.js";
import { Tray } from "./tray.js";

const CROWD = 5; // from this many players, the sheet takes room from the tray

/** @param {AbortSignal} signal @param {string} id */
export async function showTable(signal, id) {
  const game = new Game(await getView(id));
  if (signal.aborted) return;
  const table = find(template("table"), ".table");
  const tray = new Tray(find(table, ".tray"), game);
  const sheet = new Sheet(find(table, ".sheet"), game);
  const coach = new Coach(table, game, signal);
  const again = find(table, ".again");
  let focusMovedAt = performance.now();

  function draw() {
    drawBar(table, game.view);
    tray.draw();
    drawResult(tray.element, game.view);
    sheet.draw();
    coach.draw();
  }

  /** When what had the focus is gone, hand it to what comes next. */
  function keepFocus() {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.closest("[hidden], .preview[tabindex='-1']")) return;
    (game.view.finished ? find(table, ".result h2") : tray.rollButton).focus();
    focusMovedAt = performance.now();
  }

  game.onChange = (moved) => {
    if (signal.aborted) return;
    draw();
    if (!moved) return;
    const { view } = game;
    if (view.last === "roll") {
      tray.tumble();
      rattle(view.dice.length - view.held.length);
    } else if (view.last === "score") {
      (view.finished ? fanfare : jot)();
    }
    announce(inWords(view));
    keepFocus();
  };
  game.onGone = () => signal.aborted || go(location.pathname);

  tray.rollButton.addEventListener("click", (event) => {
    // Enter pressed twice on a row would land here, and roll away the chance to undo.
    const secondEnter =
      !event.detail && game.view.undo && event.timeStamp - focusMovedAt < DOUBLE_PRESS_MS;
    if (!secondEnter) game.roll();
  });
  const playAgain = async () => go(`/games/${(await startRematch(id)).id}`);
  again.addEventListener(
    "click",
    once(() => playAgain().catch(report)),
  );

  const help = () => openHelp(`games/${id}`, game);
  function mute() {
    toggleMute();
    draw();
  }
  find(table, ".ask").addEventListener("click", help);
  find(table, ".mute").addEventListener("click", mute);
  find(table, ".roster").addEventListener("click", () => openRoster(game));
  const holds = tray.buttons.map((_, place) => [String(place + 1), () => tray.toggle(place)]);
  listenToKeys(
    {
      ...Object.fromEntries(holds),
      r: () => game.roll(),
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
  keepInStep(game, signal);
}

/** @param {HTMLElement} table @param {View} view */
function drawBar(table, view) {
  const solo = view.players.length === 1;
  write(table, "h1", view.rules.name);
  const marks = [
    view.finished ? "Finished" : roundInWords(view),
    view.challenge,
    view.imported && "imported",
  ];
  write(table, ".round", marks.filter(Boolean).join(" · "));
  write(table, ".best b", view.best ?? "–");
  find(table, ".best").hidden = !solo || Boolean(view.players[0].bot || view.challenge);
  find(table, ".roster").hidden = solo;
  find(table, ".mute").setAttribute("aria-pressed", String(isMuted()));
  find(table, ".mute use").setAttribute("href", isMuted() ? "#muted" : "#sound");
}

/** @param {View} view */
function roundInWords({ round, rules }) {
  return `Round ${round} of ${rules.categories.length}`;
}

/** What a screen reader is told after a move. @param {View} view */
function inWords(view) {
  if (view.dice.length && view.last !== "leave") return view.news;
  const scorer = view.players[view.scored?.seat ?? -1];
  const total = scorer ? `Total ${scorer.total}.` : "";
  const stage = view.finished
    ? `Game over.${view.new_best ? " New Best." : ""}`
    : `${roundInWords(view)}.`;
  return `${view.news} ${total} ${stage} ${view.status}.`;
}
