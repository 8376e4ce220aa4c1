// The Advisor: any position, with every move ranked. The position is kept in the address.

/** @import { Advisor } from "../net/types.js" */

import { addressOf, here, ROOT } from "../lib/address.js";
import { offerToCopy } from "../lib/dialog.js";
import { find, make, template } from "../lib/dom.js";
import { say, sayWith } from "../lib/messages.js";
import { announce } from "../lib/notices.js";
import { go, mount } from "../lib/router.js";
import { HAS_SHARE_SHEET, share } from "../lib/share.js";
import { onReturn } from "../net/connection.js";
import { report } from "../net/refusal.js";
import { argumentsIn, call } from "../net/transport.js";
import { answers, latest, pauseAfter } from "../net/working.js";
import { drawAnswer, summaryOf } from "./advisor-answer.js";
import { Setup } from "./advisor-setup.js";

/**
 * @typedef {"filled" | "opponent_filled"} Rows
 *
 * @typedef {object} State
 * @property {URLSearchParams} query the address, which is also what the coach is asked
 * @property {number[]} dice 0 for one that is not set yet
 * @property {number} next the die that the next face is for
 * @property {Record<Rows, Set<string>>} rows by key, which a typed address need not use
 * @property {Advisor} answer the last to have come
 */

/** @param {AbortSignal} signal */
export async function show(signal) {
  const { query } = here();
  const ask = () => call("advisor", argumentsIn("advisor", query));
  const first = await ask();
  if (signal.aborted) return;
  const { rules } = first;
  const typed = query.get("dice")?.match(/[1-6]/g) ?? [];
  const dice = Array.from({ length: rules.dice }, (_, place) => Number(typed[place] ?? 0));
  const rows = { filled: new Set(first.filled), opponent_filled: new Set(first.opponent_filled) };
  /** @type {State} */
  const state = { query, dice, next: Math.max(0, dice.indexOf(0)), rows, answer: first };
  const screen = find(template("advisor"), ".advisor");
  const fresh = latest(signal);
  /** What is to be done at the next answer, even if it is to a later question. @type {Set<() => void>} */
  const awaiting = new Set();
  const setup = new Setup(find(screen, ".setup"), {
    change,
    onDie(place) {
      state.next = place;
      setup.draw(state);
    },
    onFace(face) {
      dice[state.next] = face;
      state.next = dice.includes(0) ? dice.indexOf(0) : (state.next + 1) % dice.length;
      change({ dice: dice.includes(0) ? "" : dice.join("") });
    },
    onRow(whose, key) {
      if (!rows[whose].delete(key)) rows[whose].add(key);
      const changes = { [whose]: [...rows[whose]].join(",") };
      if (whose === "filled" && key === rules.repeat?.category) changes.extra_bonus = "";
      change(changes, whose === "filled" ? mendUpper : undefined);
    },
    onGoal(goal) {
      // A first target is a little more than is to be expected.
      const hope = 10 * Math.ceil((state.answer.hint?.options[0].points ?? 180) / 9);
      const figure = goal && setup.typed(goal);
      change({
        need: goal === "need" ? figure || hope : "",
        lead: goal === "lead" ? figure || 0 : "",
      });
    },
  });

  function draw() {
    setup.draw(state);
    drawAnswer(find(screen, ".answer"), state, (move) =>
      change({ against: move }, () => find(screen, ".answer h2").focus()),
    );
  }

  /** @param {Record<string, string | number>} changes empty for the default
   * @param {() => void} [answered] */
  function change(changes, answered) {
    for (const [key, value] of Object.entries({ against: "", ...changes, game: rules.handle })) {
      if (value === "") query.delete(key);
      else query.set(key, String(value));
    }
    const address = addressOf(`/advisor?${String(query).replaceAll("%2C", ",")}`);
    history.replaceState(history.state, "", address);
    setup.draw(state);
    if (answered) awaiting.add(answered);
    load().catch(report);
  }

  async function load() {
    for await (const answer of answers(ask, fresh())) {
      const before = summaryOf(state).title;
      state.answer = answer;
      draw();
      const { title, reason: text } = summaryOf(state);
      // Translators: read out together: a heading, and then a whole sentence.
      const spoken = make("span", {}, ...sayWith("{title}. {text}", { title, text }));
      if (title !== before) announce(spoken);
      for (const answered of [...awaiting]) {
        awaiting.delete(answered);
        answered();
      }
    }
  }

  /** The rows now filled may not be able to make the old total, so take the nearest that they can. */
  function mendUpper() {
    const old = Number(query.get("upper"));
    const gap = (/** @type {number} */ total) => Math.abs(total - old);
    const [nearest = old] = state.answer.uppers.toSorted((a, b) => gap(a) - gap(b));
    if (nearest !== old) change({ upper: nearest || "" });
  }

  const games = /** @type {HTMLSelectElement} */ (find(screen, ".games"));
  games.append(...Object.entries(first.games).map(([key, name]) => new Option(name, key)));
  games.value = rules.handle;
  games.addEventListener("change", () =>
    go(`/advisor?game=${encodeURIComponent(games.value)}`, { replace: true }),
  );
  find(screen, ".share").addEventListener("click", sharePosition);
  draw();
  mount(screen, say("Advisor · Rollwise"));
  find(screen, "h1").focus();
  if (pauseAfter(first)) load().catch(report);
  onReturn(() => load().catch(report), signal);
}

/** An installed app has no address bar to copy it from. */
async function sharePosition() {
  const { query } = here();
  const url = new URL(addressOf(`/advisor?${query}`), ROOT).href;
  if (HAS_SHARE_SHEET && (await share(url))) return;
  const about = say("This link opens the same position. It works in Paste a link, too.");
  offerToCopy(say("Share this position"), about, url);
}
