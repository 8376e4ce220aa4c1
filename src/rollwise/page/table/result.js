// The felt once the game is over: the score or the standings, and what went well.

/** @import { View } from "../net/types.js" */
/** @import { Standing } from "./standings.js" */
/** @import { TableState } from "./state.js" */

import { today } from "../lib/days.js";
import { stillness } from "../lib/dice.js";
import { find, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { sentences } from "../lib/figures.js";
import { dialogIn } from "../lib/lazy.js";
import { say, sayAs } from "../lib/messages.js";
import { go } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { answers, latest } from "../net/working.js";
import { buildStandings, drawStandings } from "./standings.js";

const COUNT_MS = 900;

export const sendMatch = dialogIn("matches", () => import("../matches/send.js"));

/** @param {TableState} state */
export function buildResult({ game }) {
  const result = find(template("result"), ".result");
  find(result, "h2").after(buildStandings());
  result.tabIndex = 0; // it can scroll, so the keyboard must reach it
  find(result, ".retry").addEventListener(
    "click",
    once(() => tryAgain(game.view).catch(report)),
  );
  return result;
}

/** @param {HTMLElement} result @param {TableState} state */
export function drawResult(result, state) {
  const { view } = state.game;
  const { players, challenge, match, game, viewer } = view;
  result.hidden = !view.finished;
  if (!view.finished) return;
  const isContest = players.length > 1 || Boolean(match?.partings.length);
  write(result, "h2", viewer.status).classList.toggle("winner", isContest);
  write(result, ".final b", players[0].total);
  const isFirst = isContest && match?.placings.some(({ column, place }) => !column && place === 1);
  const badge = game.badge ?? (isFirst ? say("Well played!") : "");
  write(result, ".new-best span", badge);
  find(result, ".new-best").hidden = !badge;
  find(result, ".final").hidden = isContest;
  drawStandings(find(result, ".standings-place"), standingsOf(state));
  write(result, ".remark", players[ownSeat(view) ?? -1]?.remark ?? "");
  write(result, ".luck span", sentences(state.ending?.praise, state.ending?.coach));
  write(result, ".luck b", state.ending?.rating ?? "");
  find(result, ".luck").hidden = !wantsCoach(state);
  find(result, ".retry").hidden = !viewer.creator || !(match || challenge?.day === today());
}

/** Lets the totals run up from nothing. Their text is the real figure all along.
 * @param {HTMLElement} result */
export function countUp(result) {
  if (stillness.matches) return;
  const began = performance.now();
  (function step() {
    const share = Math.min(1, (performance.now() - began) / COUNT_MS);
    for (const total of result.querySelectorAll(".counts")) {
      const count = Math.round(Number(total.textContent) * (1 - (1 - share) ** 3));
      if (share < 1 && count >= 0) total.setAttribute("data-count", String(count));
      else total.removeAttribute("data-count");
    }
    if (share < 1) requestAnimationFrame(step);
  })();
}

/** Asks the coach about each new ending.
 * @param {TableState} state @param {() => void} redraw @param {AbortSignal} signal
 * @returns {() => void} for every change */
export function followEnding(state, redraw, signal) {
  const fresh = latest(signal);
  let asked = "";

  /** @param {View} view @param {AbortSignal} question */
  async function ask(view, question) {
    for await (const answer of answers(() => call("ending", { id: view.id }), question)) {
      if ("working" in answer) continue;
      state.ending = answer;
      redraw();
    }
  }

  return () => {
    const { view } = state.game;
    const sheets = [view.players.map(({ scores }) => scores), view.match?.partings];
    const ending = wantsCoach(state) ? JSON.stringify(sheets) : "";
    if (ending === asked) return;
    asked = ending;
    state.ending = null;
    const question = fresh();
    if (ending) ask(view, question).catch(() => {}); // the ending is whole without the coach
  };
}

/** @param {View} view */
async function tryAgain({ rules, players, match }) {
  const asked = { player: players[0].entrant.name ?? "", day: today(), again: true };
  const view = await (match
    ? call("play_match", { ...asked, match: match.id })
    : call("start_shared_dice", { ...asked, game: rules.handle }));
  await go(`/games/${view.id}`);
}

/** @param {TableState} state @returns {Standing[]} */
function standingsOf({ game: { view }, ending }) {
  const { players, match } = view;
  if (match?.friends.length) {
    // Translators: a tag on the player of a match whose decisions cost least.
    const praise = say("decided best");
    const best = match.placings.length > 2 ? ending?.decisions?.best : [];
    return match.placings.map((each) => (best?.includes(each.column) ? { ...each, praise } : each));
  }
  if (players.length === 1) return [];
  return byPlace(view).map((column) => {
    const { name, place, total, bot, wins } = players[column];
    // Translators: in the standings, in place of a number, for a player who left before the end.
    return { column, name, place: place ?? sayAs("place", "Left"), total, bot, wins };
  });
}

/** @param {View} view */
function byPlace({ players }) {
  const placeOf = (/** @type {number} */ seat) => players[seat].place ?? players.length + 1;
  return [...players.keys()].sort((a, b) => placeOf(a) - placeOf(b));
}

/** The best placed of those who play on this device, whom the lines beneath are for.
 * @param {View} view */
function ownSeat(view) {
  return byPlace(view).find((seat) => view.viewer.home_seats.includes(seat));
}

/** @param {TableState} state */
function wantsCoach({ game: { view }, settings }) {
  return view.finished && settings.coach !== "off" && ownSeat(view) !== undefined;
}
