// A puzzle at a time: try first, and see the answer on request.

/** @import { Practice } from "../net/types.js" */
/** @import { Attempt } from "./puzzle.js" */

import { here } from "../lib/address.js";
import { find, template, write } from "../lib/dom.js";
import { once } from "../lib/double-tap.js";
import { sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { go, mount } from "../lib/router.js";
import { report } from "../net/refusal.js";
import { argumentsIn, call } from "../net/transport.js";
import { offerChoice } from "./choice.js";
import { moveOf, Puzzle } from "./puzzle.js";
import { whenWarm } from "./warming.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const asked = argumentsIn("next_puzzle", here().query);
  const { lesson } = asked;
  const practice = await whenWarm(() => call("next_puzzle", asked), signal);
  if (!practice) return;
  const { choice, previews, topic, tip } = practice;
  /** @type {Attempt} */
  const state = { practice, held: [], picked: "", verdict: null, tries: 0 };
  const screen = find(template("practice"), ".practice");
  const puzzle = new Puzzle(find(screen, ".puzzle"), {
    onDie(place) {
      const others = state.held.filter((each) => each !== place);
      pick(state.held.includes(place) ? others : [...others, place], "");
    },
    onRow(key) {
      if (key in previews) pick([], state.picked === key ? "" : key);
    },
    onConfirm() {
      const move = moveOf(state);
      if (move) attempt(move);
    },
  });

  /** @param {Partial<Attempt>} changes */
  function change(changes) {
    puzzle.draw(Object.assign(state, changes));
  }

  /** A verdict on the last try would seem to be about this one.
   * @param {number[]} held @param {string} picked */
  function pick(held, picked) {
    if (!state.verdict?.hint) change({ held, picked, verdict: null });
  }

  /** @param {string | null} move null to be shown the answer */
  async function attempt(move) {
    const tried = state.practice.puzzle;
    const verdict = await call("answer_puzzle", { game: choice.game, puzzle: tried, move }).catch(
      report,
    );
    if (!verdict || state.verdict?.hint) return;
    // The answer will then explain this try.
    const explained = { ...state.practice, puzzle: { ...tried, against: move } };
    change({ verdict, practice: explained, tries: state.tries + 1 });
    for (const part of [".buttons", ".verdict"])
      find(screen, part).scrollIntoView({ block: "nearest" });
    if (verdict.hint) find(screen, ".next").focus();
  }

  /** @param {Record<string, string>} changes */
  function open(changes) {
    const query = { ...asked, player: choice.player, game: choice.game };
    return go(`/practice?${new URLSearchParams({ ...query, ...changes })}`, { replace: true });
  }

  function next() {
    if (practice?.is_last)
      return go(`/lessons?game=${choice.game}&after=${lesson}`, { replace: true });
    return open(lesson ? { number: String(Number(asked.number ?? 1) + 1) } : {});
  }

  offerChoice(find(screen, ".whose"), open)(choice);
  find(screen, ".whose").hidden = Boolean(topic);
  find(screen, ".topic").hidden = !topic;
  write(screen, ".topic h2", topic ?? "");
  write(screen, ".topic p", tip ?? "");
  write(screen, ".source", sourceOf(practice)).hidden = Boolean(lesson);
  find(screen, ".reveal").addEventListener("click", () => attempt(null));
  find(screen, ".next").addEventListener("click", once(next));
  puzzle.draw(state);
  mount(screen, say("Practice · Rollwise"));
  find(screen, "h1").focus();
}

/** @param {Practice} practice */
function sourceOf({ puzzle, learning, mastered }) {
  // Translators: two counts of puzzles. Choose words that suit any number.
  const progress = say("{learning} to master, and {mastered} mastered.", { learning, mastered });
  if (puzzle.source) return sentences(say("From one of your games."), progress);
  return learning + mastered
    ? sentences(say("None of your own mistakes is due, so this one is made up."), progress)
    : say("This one is made up. Finish a game, and your own mistakes will come back here.");
}
