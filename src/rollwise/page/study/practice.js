// A puzzle at a time: try first, and see the answer on request.

/** @import { Practice } from "../net/types.js" */

import { here } from "../lib/address.js";
import { find, template, write } from "../lib/dom.js";
import { sentences } from "../lib/figures.js";
import { say } from "../lib/messages.js";
import { go, mount } from "../lib/router.js";
import { argumentsIn, call } from "../net/transport.js";
import { offerChoice } from "./choice.js";
import { Puzzle } from "./puzzle.js";
import { whenWarm } from "./warming.js";

/** @param {AbortSignal} signal */
export async function show(signal) {
  const asked = argumentsIn("next_puzzle", here().query);
  const practice = await whenWarm(() => call("next_puzzle", asked), signal);
  if (!practice) return;
  const { choice, rules, board, puzzle, played, topic, tip } = practice;
  const screen = find(template("practice"), ".practice");

  /** @param {string | null} move @param {string | null} lastTry which the answer then explains */
  async function answer(move, lastTry) {
    const tried = { ...puzzle, against: lastTry ?? puzzle.against };
    return {
      verdict: await call("answer_puzzle", { game: choice.game, puzzle: tried, move }),
      next: say("Next puzzle"),
      before: played ? say("In the game, the move was “{move}”.", { move: played }) : "",
    };
  }

  /** @param {Record<string, string>} changes */
  function open(changes = {}) {
    const query = { ...asked, player: choice.player, game: choice.game };
    return go(`/practice?${new URLSearchParams({ ...query, ...changes })}`, { replace: true });
  }

  const source = sourceOf(practice);
  const { player } = choice;
  const { element } = new Puzzle(
    { rules, board, player, answer, onNext: () => open(), source },
    signal,
  );
  find(screen, "main").append(element);
  offerChoice(find(screen, ".whose"), open)(choice);
  find(screen, ".whose").hidden = Boolean(topic);
  find(screen, ".topic").hidden = !topic;
  write(screen, ".topic h2", topic ?? "");
  write(screen, ".topic p", tip ?? "");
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
