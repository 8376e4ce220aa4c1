// A finished game, player by player: luck apart from skill, and a replay.

/** @import { MomentView as Moment, PlayerReview } from "../net/types.js" */

import { offerSides } from "../coach/advice.js";
import { chosenGoal } from "../coach/settings.js";
import { playSharedDice } from "../home/todays-dice.js";
import { here, linkTo } from "../lib/address.js";
import { Chart } from "../lib/chart.js";
import { offerToCopy } from "../lib/dialog.js";
import { find, make, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { announce } from "../lib/notices.js";
import { mount } from "../lib/router.js";
import { signed } from "../lib/words.js";
import { call } from "../net/transport.js";
import { Game } from "../table/game.js";
import { keepInStep } from "../table/live.js";
import { chime } from "../table/sound.js";
import { chip, download, drawPosition, drawTiles, whenWarm } from "./study.js";
import { chartSwings } from "./turning-point.js";

const PENDING_POLL_MS = 1500;

/** @param {AbortSignal} signal @param {string} id */
export async function show(signal, id) {
  const ask = () => call("review", { id, goal: chosenGoal() });
  const review = await whenWarm(ask, signal);
  const view = await call("view_game", { id });
  const { code, rematch } = view.game;
  const { own_seats, sharing } = view;
  if (!review || signal.aborted) return;
  const { rules, thresholds } = review;
  let { players } = review;
  const screen = find(template("review"), ".review");
  const chart = new Chart(find(screen, ".through .chart"));
  const drawSwings = chartSwings(find(screen, ".swings"));
  let { swings } = review;
  const slider = /** @type {HTMLInputElement} */ (find(screen, "input"));
  const asked = here().query.get("player");
  let player = players.find(({ name }) => name === asked) ?? players[own_seats[0] ?? 0];

  /** @param {number} wanted */
  function showMoment(wanted) {
    const { moments, mean, name } = player;
    const place = Math.max(0, Math.min(moments.length - 1, wanted));
    const moment = moments[place];
    slider.value = String(place);
    slider.setAttribute(
      "aria-valuetext",
      `${inWords(moment)}. Expected ${moment.expected.toFixed(0)}.`,
    );
    const points = moments.map(({ expected, move, better, round }, at) => ({
      value: expected,
      kind: better ? "slip" : move ? "decision" : "roll",
      dot: Boolean(better),
      tick: round % 2 && round !== moments[at - 1]?.round ? String(round) : "",
    }));
    const label = `The expected final score by round, for ${name}. ${player.headline} The dashed line is best play’s average, and the slider steps through it.`;
    chart.draw({ label, points, mark: mean, chosen: place, choose: showMoment });
    const words = make(
      "div",
      { class: "words" },
      ...describe(moment),
      offerSides(moment.compare, rules),
    );
    find(screen, ".moment").replaceChildren(...drawPosition(rules, moment), words);
  }

  /** @param {number} place */
  function drawDecision(place) {
    const button = make("button", { type: "button" }, ...describe(player.moments[place]));
    button.addEventListener("click", () => {
      showMoment(place);
      slider.focus({ preventScroll: true });
      find(screen, ".moment").scrollIntoView({ block: "nearest" });
    });
    return make("li", {}, button);
  }

  /** @param {PlayerReview} chosen */
  function showPlayer(chosen) {
    player = chosen;
    const { name, score, mean, lost, luck, moments, costliest } = player;
    for (const [seat, each] of seats.entries())
      each.setAttribute("aria-pressed", String(players[seat] === player));
    write(screen, ".summary h2", `${name} scored ${score}`);
    write(screen, ".headline", player.headline);
    write(screen, ".standing", player.standing);
    drawTiles(find(screen, ".sum"), [
      ["Best play’s average", mean.toFixed(1)],
      ["Luck", signed(luck)],
      ["Decisions", signed(-lost)],
    ]);
    const none = make("li", { class: "aside" }, "None cost enough to mention.");
    find(screen, ".costliest").hidden = !moments.some(({ grade }) => grade);
    find(screen, ".costliest ol").replaceChildren(
      ...(costliest.length ? costliest.map(drawDecision) : [none]),
    );
    const gambles = [...moments.keys()].filter((place) => moments[place].gamble);
    find(screen, ".gambles").hidden = !gambles.length;
    find(screen, ".gambles ol").replaceChildren(...gambles.map(drawDecision));
    const decisions = [...moments.keys()].filter((place) => moments[place].move);
    find(screen, ".every").replaceChildren(...decisions.map(drawDecision));
    // Points with no dice tell nothing of luck or of decisions.
    for (const part of [".sum", ".through", ".moment", "details"])
      find(screen, part).hidden = !player.graded;
    drawSwings(swings, players.indexOf(player), view.players[players.indexOf(player)]);
    slider.max = String(moments.length - 1);
    if (moments.length) showMoment(costliest[0] ?? 0);
  }

  /** The review is shown at once, and its chances are filled in when they have been worked out.
   * @param {number | null} progress */
  async function fillIn(progress) {
    const line = `The exact chances are being worked out${progress ? `: ${Math.round(100 * progress)}%` : ""}.`;
    write(screen, ".pending", line).hidden = progress === null;
    if (progress === null) return;
    await new Promise((wake) => setTimeout(wake, PENDING_POLL_MS));
    const later = signal.aborted ? null : await ask().catch(() => null);
    if (!later || "working" in later) return;
    if (later.progress === null) {
      const [seat, place] = [players.indexOf(player), Number(slider.value)];
      ({ players, swings } = later);
      showPlayer(players[seat]);
      if (player.moments.length) showMoment(place);
    }
    fillIn(later.progress);
  }

  const seats = players.map(({ name }, seat) => chip(name, false, () => showPlayer(players[seat])));
  find(screen, ".seats").append(...seats);
  find(screen, ".seats").hidden = players.length === 1;
  write(screen, "h1", [`${rules.name} review`, ...rules.house_rules].join(" · "));
  const limits = Object.entries(thresholds).map(([grade, least]) => `${grade} from ${least}`);
  write(
    screen,
    ".thresholds",
    `Graded by points lost: ${limits.join(", ")}. A good gamble lost points for a better chance of your goal.`,
  );
  slider.addEventListener("input", () => showMoment(Number(slider.value)));
  find(screen, ".earlier").addEventListener("click", () => showMoment(Number(slider.value) - 1));
  find(screen, ".later").addEventListener("click", () => showMoment(Number(slider.value) + 1));
  find(screen, ".export").addEventListener("click", () =>
    download(call("export_game", { id }), `${rules.key}-${id}.txt`),
  );
  find(screen, ".same-dice").hidden = !code;
  find(screen, ".same-dice").addEventListener("click", () =>
    offerSameDice(code ?? "", own_seats.length ? players[0].name : undefined),
  );
  if (sharing && !rematch) awaitRematch(new Game(view), find(screen, ".to-rematch"), signal);
  linkTo(find(screen, ".to-sheet"), `/games/${id}`);
  mount(screen, "Review · Rollwise");
  showPlayer(player);
  fillIn(review.progress);
  find(screen, "h1").focus();
}

/** The others must not wait for someone who is reading.
 * @param {Game} game @param {HTMLElement} link @param {AbortSignal} signal */
function awaitRematch(game, link, signal) {
  game.onChange = () => {
    if (!game.view.game.rematch || !link.hidden) return;
    linkTo(link, `/games/${game.view.game.rematch}`);
    link.hidden = false;
    announce(link.textContent ?? "");
    chime();
  };
  keepInStep(game, signal);
}

/** @param {string} code @param {string} [player] whose game it was */
function offerSameDice(code, player) {
  const again = make("button", { type: "button", class: "plain" }, "Play them again");
  again.addEventListener(
    "click",
    once(() => playSharedDice({ code, player })),
  );
  const about =
    "With this code, a friend gets the same thrown dice. They enter it under More, as a dice code.";
  offerToCopy("Same dice", about, code, again);
}

/** @param {Moment} moment */
function inWords({ round, label, grade, change }) {
  return `Round ${round}: ${label}, ${grade ?? `luck ${signed(change)}`}`;
}

/** @param {Moment} moment */
function describe({ round, dice, label, move, grade, change, cost, better, reason, gamble }) {
  const verdict = grade ? `${grade}${cost ? ` ${signed(-cost)}` : ""}` : `luck ${signed(change)}`;
  const when = `Round ${round}${move ? `, with ${dice.toSorted().join(" ")}` : ""}`;
  return [
    make("span", { class: `grade ${grade ?? "luck"}` }, verdict),
    make("span", { class: "aside" }, when),
    make("b", {}, label),
    ...(better
      ? [make("span", {}, `Better: ${better}. `, make("span", { class: "aside" }, reason ?? ""))]
      : []),
    ...(gamble ? [make("span", { class: "aside" }, gamble)] : []),
  ];
}
