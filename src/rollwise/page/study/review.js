// A finished game, player by player: its key moments on the board, and luck apart from skill.

/** @import { GameReview, PlayerReview } from "../net/types.js" */

import { chosenGoal } from "../coach/settings.js";
import { here, linkTo } from "../lib/address.js";
import { drawChips } from "../lib/chips.js";
import { find, make, template, write } from "../lib/dom.js";
import { figure, percent, sentences, signed } from "../lib/figures.js";
import { download } from "../lib/files.js";
import { say } from "../lib/messages.js";
import { announce } from "../lib/notices.js";
import { refill } from "../lib/refill.js";
import { mount } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { call } from "../net/transport.js";
import { answers } from "../net/working.js";
import { Game } from "../table/game.js";
import { keepInStep } from "../table/live.js";
import { chime } from "../table/sound.js";
import { drawKeyMoments, neighboursOf } from "./key-moments.js";
import { describe } from "./moment.js";
import { Replay } from "./replay.js";
import { setSecondTry } from "./second-try.js";
import { drawTiles } from "./tiles.js";
import { chartSwings } from "./turning-point.js";
import { whenWarm } from "./warming.js";

/** @param {AbortSignal} signal @param {string} id */
export async function show(signal, id) {
  const ask = () => call("review", { id, goal: chosenGoal() });
  const first = await whenWarm(ask, signal);
  const view = await call("view_game", { id });
  if (!first || signal.aborted) return;
  const { rules } = first;
  const { rematch } = view.game;
  const wanted = here().query.get("player");
  const named = view.players.findIndex(({ entrant }) => wanted && entrant.name === wanted);
  const state = { review: first, seat: 0, place: 0, trying: /** @type {Element | null} */ (null) };
  const screen = find(template("review"), ".review");
  const replay = new Replay(screen, goTo);
  const drawSwings = chartSwings(find(screen, ".swings"));

  function draw() {
    const { review, seat, place, trying } = state;
    const { is_you, entrant } = view.players[seat];
    const player = { ...review.players[seat], is_you, id: entrant.name ?? "" };
    /** @type {[number, string][]} */
    const seats = review.players.map(({ name }, at) => [at, name]);
    drawChips(find(screen, ".seats"), seats, seat, (chosen) => showPlayer(chosen));
    find(screen, ".seats").hidden = seats.length === 1;
    drawSummary(screen, player, review.progress);
    drawKeyMoments(find(screen, ".key-moments"), player, place);
    drawDecisions(screen, player, review, (at) => {
      goTo(at);
      replay.reveal();
    });
    drawSwings(review.swings, seat);
    replay.draw(review, player, place, Boolean(trying));
    const room = find(screen, ".second-try");
    room.hidden = !trying;
    if (room.firstElementChild !== trying) room.replaceChildren(trying ?? "");
  }

  /** @param {number} seat @param {number} [place] */
  function showPlayer(seat, place) {
    const { key_moments, moments } = state.review.players[seat];
    state.seat = seat;
    goTo(
      place ??
        key_moments[0] ??
        Math.max(
          0,
          moments.findIndex(({ move }) => move),
        ),
    );
  }

  /** @param {number} place */
  function goTo(place) {
    const { moments } = state.review.players[state.seat];
    state.place = Math.max(0, Math.min(moments.length - 1, place));
    state.trying = null;
    draw();
  }

  /** For the way back from a lesson, or a reload. A browser limits how often this may be done. */
  function keepPlace() {
    if (!signal.aborted)
      history.replaceState(
        { ...history.state, review: { id, seat: state.seat, place: state.place } },
        "",
      );
  }

  const neighbours = () => neighboursOf(state.review.players[state.seat], state.place);

  function tryAgain() {
    const { review, seat, place } = state;
    const following = review.players[seat].key_moments.find((each) => each > place);
    const label = following === undefined ? say("Back to the review") : say("Next key moment");
    function go() {
      goTo(following ?? place);
      find(screen, ".key-moments .on").focus();
    }
    const whose = { id, seat, place, player: view.players[seat].entrant.name ?? "" };
    const moment = review.players[seat].moments[place];
    state.trying = setSecondTry(whose, rules, moment, { label, go }, signal);
    draw();
    find(screen, ".key-moments").scrollIntoView();
    find(screen, ".second-try button").focus({ preventScroll: true });
  }

  /** The review is shown at once, and its chances are filled in when they have been worked out. */
  async function fillIn() {
    for await (const later of answers(ask, signal)) {
      if ("working" in later) continue;
      state.review =
        later.progress === null ? later : { ...state.review, progress: later.progress };
      draw();
    }
  }

  const title = say("{game} review", { game: rules.name });
  write(screen, "h1", [title, ...rules.house_rules].join(" · "));
  write(screen, ".thresholds", explainGrades(first.thresholds));
  find(screen, ".again").addEventListener("click", tryAgain);
  find(screen, ".back").addEventListener("click", () => goTo(neighbours().back ?? state.place));
  find(screen, ".on").addEventListener("click", () => goTo(neighbours().on ?? state.place));
  find(screen, ".export").addEventListener("click", () =>
    download(call("export_game", { id }), `${rules.key}-${id}.txt`),
  );
  if (view.sharing && !rematch) awaitRematch(new Game(view), find(screen, ".to-rematch"), signal);
  linkTo(find(screen, ".to-sheet"), `/games/${id}`);
  mount(screen, say("Review · Rollwise"));
  for (const event of ["click", "change"]) screen.addEventListener(event, keepPlace);
  const kept = history.state?.review;
  if (kept?.id === id && kept.seat in first.players) showPlayer(kept.seat, kept.place);
  else showPlayer(named >= 0 ? named : (view.own_seats[0] ?? 0));
  if (first.progress !== null) fillIn().catch(report);
  find(screen, "h1").focus();
}

/** @param {HTMLElement} screen @param {PlayerReview & {is_you: boolean}} player
 * @param {number | null} progress */
function drawSummary(screen, player, progress) {
  const { name, is_you, score, left, sum, graded, headline, standing } = player;
  const slots = { name, score: figure(score) };
  const title = is_you ? say("You scored {score}", slots) : say("{name} scored {score}", slots);
  write(screen, ".summary h2", title);
  write(screen, ".headline", headline);
  write(screen, ".standing", standing);
  drawTiles(find(screen, ".sum"), [
    // Translators: this and the next four are under the figures of a sum, in very little room.
    [say("Perfect play"), figure(sum.mean)],
    [say("Luck"), signed(sum.luck, 0)],
    [say("Good gambles"), sum.gambled ? signed(-sum.gambled, 0) : null],
    [say("Decisions"), signed(-sum.lost, 0)],
    [left ? say("On course for") : say("Final score"), `=\u00a0${figure(sum.total)}`],
  ]);
  find(screen, ".sum").hidden = !graded; // points with no dice tell nothing of luck or of decisions
  const pending = progress
    ? say("The exact chances are being worked out: {share}.", { share: percent(progress) })
    : say("The exact chances are being worked out.");
  write(screen, ".pending", pending).hidden = progress === null;
}

/** @param {HTMLElement} screen @param {PlayerReview} player @param {GameReview} review
 * @param {(place: number) => void} press */
function drawDecisions(screen, { moments, graded }, { grades }, press) {
  const places = [...moments.keys()];
  const gambles = places.filter((place) => moments[place].gamble);
  const lists = {
    ".gambles": gambles,
    ".every": places.filter((place) => moments[place].move),
  };
  for (const [card, listed] of Object.entries(lists)) {
    const items = listed.map((place) => ({ place, moment: moments[place] }));
    refill(find(screen, `${card} ol`), items, ({ place, moment }) => {
      const button = make(
        "button",
        { type: "button", class: "described" },
        ...describe(moment, grades),
      );
      button.addEventListener("click", () => press(place));
      return make("li", {}, button);
    });
  }
  find(screen, ".gambles").hidden = !gambles.length;
  find(screen, ".every").hidden = !graded;
}

/** @param {GameReview["thresholds"]} least */
function explainGrades(least) {
  const slots = Object.fromEntries(
    Object.entries(least).map(([grade, cost]) => [grade, figure(cost, cost % 1 ? 1 : 0)]),
  );
  return sentences(
    // Translators: each slot is the least that a move must cost to get that grade.
    say(
      "Graded by points lost: inaccuracy from {inaccuracy}, mistake from {mistake}, blunder from {blunder}.",
      slots,
    ),
    say("A good gamble lost points for a better chance of your goal."),
  );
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
